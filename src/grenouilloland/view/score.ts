import { isObject } from '../../core/options.js';
import { refuse } from '../../core/reasons.js';
import type { Attempt } from '../../core/result.js';
import { parseJson } from '../../core/save-file.js';
import type { Slot, Store } from '../../widget/session/storage.js';
import type { MatchOptions } from '../rules/rulebook.js';
import type { Game } from '../rules/types.js';

/** Life counts first, then the seconds left. */
export interface Score {
  life: number;
  secondsLeft: number;
}

export const scoreOf = ({ frog, secondsLeft }: Game): Score => ({ life: frog.life, secondsLeft });

const beats = (a: Score, b: Score): boolean =>
  a.life === b.life ? a.secondsLeft > b.secondsLeft : a.life > b.life;

function parseScore(text: string): Attempt<{ score: Score }> {
  const parsed = parseJson(text);
  if (!parsed.ok) return parsed;
  const { life, secondsLeft } = isObject(parsed.json) ? parsed.json : {};
  return typeof life === 'number' && typeof secondsLeft === 'number'
    ? { ok: true, score: { life, secondsLeft } }
    : refuse('not-a-save', { name: 'life' });
}

const slotFor = (store: Store, key: string, options: MatchOptions): Slot<{ score: Score }> =>
  store.find(`best-${options.size}-${options.rules}-${options.pace}`, key, parseScore);

export const bestScore = (store: Store, key: string, options: MatchOptions): Score | undefined =>
  slotFor(store, key, options).content?.score;

/** Keeps a score if it is the best for its size, rules and pace, and tells whether it was. */
export function offerScore(
  store: Store,
  key: string,
  options: MatchOptions,
  score: Score,
): boolean {
  const slot = slotFor(store, key, options);
  if (slot.content && !beats(score, slot.content.score)) return false;
  return store.write(slot.key, JSON.stringify(score));
}
