// What runs in the page, beside the element being measured.

export interface Probes {
  sleep(milliseconds: number): Promise<void>;
  /** Runs `work` as a task of the page's own, then waits for the frame that shows it. */
  run(work: () => unknown): Promise<void>;
  /** Fetches a tag's script, and gives an address from which it imports at once. */
  fetch(tag: string): Promise<string>;
  /** Fetches and runs a tag's script. */
  load(tag: string): Promise<void>;
  /** The timers and animation frames that the page's other code is waiting for. */
  pending(): number;
}

declare global {
  var probes: Probes;
}

export function installProbes(): void {
  const { setTimeout, requestAnimationFrame } = window;
  const waiting = new Set<string>();

  function track(begin: string, end: string, repeats = false): void {
    const natives = window as unknown as Record<string, (...values: unknown[]) => number>;
    const [nativeBegin, nativeEnd] = [natives[begin], natives[end]];
    natives[begin] = (callback, ...rest) => {
      const run = (...values: unknown[]): void => {
        if (!repeats) waiting.delete(begin + id);
        (callback as (...values: unknown[]) => void)(...values);
      };
      const id = nativeBegin(run, ...rest);
      waiting.add(begin + id);
      return id;
    };
    natives[end] = (id) => (waiting.delete(begin + id), nativeEnd(id));
  }
  track('setTimeout', 'clearTimeout');
  track('setInterval', 'clearInterval', true);
  track('requestAnimationFrame', 'cancelAnimationFrame');

  window.probes = {
    sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    async run(work) {
      // The browser does not count the task that a script from outside runs in.
      await probes.sleep(0);
      await work();
      await Reflect.get(document.body.firstElementChild ?? {}, 'updateComplete');
      await new Promise(requestAnimationFrame);
    },
    fetch: async (tag) => URL.createObjectURL(await (await fetch(tag)).blob()),
    async load(tag) {
      const address = await probes.fetch(tag);
      await probes.run(() => import(address));
    },
    pending: () => waiting.size,
  };
}
