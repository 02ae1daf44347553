// What runs in the page, beside the element being measured.

export interface Probes {
  sleep(milliseconds: number): Promise<void>;
  /** The main thread's time for the next frame: callbacks, style, layout and paint. */
  frame(): Promise<number>;
  /** Runs a tag's script, and returns the time from then until its board has been painted. */
  load(tag: string): Promise<number>;
  /** The main thread's time for an input and for the frame that shows it, without the wait between. */
  respond(input: () => void): Promise<number>;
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

  const frame = (): Promise<number> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const start = performance.now();
        // A message posted from a frame's callback arrives once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        port2.postMessage(null);
      }),
    );

  const drawn = (): Promise<unknown> =>
    Reflect.get(document.body.firstElementChild ?? {}, 'updateComplete');

  window.probes = {
    sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    frame,
    async load(tag) {
      const address = URL.createObjectURL(await (await fetch(tag)).blob());
      await frame();
      const start = performance.now();
      await import(address);
      await drawn();
      await frame();
      return performance.now() - start;
    },
    async respond(input) {
      // Asked for first, so that the frame's time includes the element's own callbacks.
      const painted = frame();
      const start = performance.now();
      input();
      await drawn();
      return performance.now() - start + (await painted);
    },
    pending: () => waiting.size,
  };
}
