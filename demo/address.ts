// The fragment names the page, and is all that Back and Forward change. The query holds what the
// visitor has chosen, so that any view can be reloaded or passed on, and it follows them about.

/** Milliseconds. A browser allows only so many changes in a row, which a dragged colour exceeds. */
const SECOND_TRY = 1000;

export interface Address {
  readonly query: URLSearchParams;
  /** Sets some of the query's keys. An absent value removes its key. */
  remember(values: Partial<Record<string, string>>): void;
}

export function followAddress(onPageChange: () => void): Address {
  const query = new URLSearchParams(location.search);
  let timer: number | undefined;

  function write(): void {
    const wanted = new URL(location.href);
    wanted.search = query.toString();
    clearTimeout(timer);
    try {
      history.replaceState(null, '', wanted);
    } catch {
      // Safari throws where the others say nothing.
    }
    if (location.search !== wanted.search) timer = setTimeout(write, SECOND_TRY);
  }

  // Between two entries whose queries differ there is no `hashchange`.
  addEventListener('popstate', () => {
    write();
    onPageChange();
  });

  return {
    query,
    remember(values) {
      for (const [name, value] of Object.entries(values)) {
        if (value === undefined) query.delete(name);
        else query.set(name, value);
      }
      write();
    },
  };
}
