/** Takes the name of an event, and facts that are never tokens, names or addresses. */
export type Log = (event: string, facts?: Record<string, string | number | null>) => void;

/** One line of JSON an event. */
export const logToConsole: Log = (event, facts) =>
  console.log(JSON.stringify({ time: new Date().toISOString(), event, ...facts }));

/** Enough of a room's id to follow it in the log, and too little to enter it. */
export const shortId = (id: string): string => id.slice(0, 6);

/** A failed connection to a name with several addresses has a code, but no message. */
export const describeError = (error: unknown): string =>
  error instanceof Error ? error.message || String(Reflect.get(error, 'code')) : String(error);
