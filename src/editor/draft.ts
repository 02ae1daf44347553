// The work in hand, as the browser keeps it between visits. Both functions throw if its storage is
// blocked or full.
import { findObject, write, type Slot } from '../widget/shell/storage.js';
import { MOST_UNDOS, type History } from './history.js';
import type { GameName } from './workshop.js';
import { WORKSHOPS } from './workshops.js';

export interface Draft extends History {
  /** The page's `value` from which the work began, if it gave one. */
  origin: string | null;
}

function findDraft(game: GameName, persist: string): Slot<{ value: Draft }> {
  const isSetup = (text: unknown): boolean => WORKSHOPS[game].tidy(text).ok;
  const areSetups = (list: unknown): boolean =>
    Array.isArray(list) && list.length <= MOST_UNDOS && list.every(isSetup);
  return findObject<Draft>(
    { game, thing: 'draft', persist },
    ({ past, setup, future }) => isSetup(setup) && areSetups(past) && areSetups(future),
  );
}

/** The key to write to, and the draft that it holds if that began from the same origin. */
export function openDraft(
  game: GameName,
  persist: string,
  origin: string | null,
): { key: string; history: History | null } {
  const { key, content } = findDraft(game, persist);
  if (!content || content.value.origin !== origin) return { key, history: null };
  const { past, setup, future } = content.value;
  return { key, history: { past, setup, future } };
}

export const storeDraft = (key: string, draft: Draft): void => write(key, JSON.stringify(draft));
