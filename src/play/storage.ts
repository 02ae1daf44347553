const LAST_LINK = 'pond-and-maze/play/last-link';

/** A sandboxed frame, or one whose browser blocks third parties, throws at the first look. */
export function hasStorage(): boolean {
  try {
    localStorage.getItem(LAST_LINK);
    return true;
  } catch {
    return false;
  }
}

/** The installed page starts with no options, so it has to remember the way back to a game. */
export const lastQuery = (): string | null =>
  hasStorage() ? localStorage.getItem(LAST_LINK) : null;

export function rememberQuery(query: string): void {
  try {
    localStorage.setItem(LAST_LINK, query);
  } catch {
    // The game itself tells the player when storage is full.
  }
}
