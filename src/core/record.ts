// A save holds no position, only what leads to it. Loading replays the actions through the rules,
// so a save that loads is a game that could have been played.
import {
  listActions,
  MAX_ACTIONS,
  playOn,
  startMatch,
  type Match,
  type Rulebook,
} from './match.js';
import { isObject, quote } from './options.js';
import { refuse } from './reasons.js';
import { parseJson, writeJson, type SaveFile } from './save-file.js';
import type { Attempt, Refusal } from './result.js';

export const FORMAT = 1;

/** A save, once parsed. */
export interface GameRecord<Options, Action> {
  format: typeof FORMAT;
  game: string;
  options: Options;
  seed: string;
  actions: Action[];
  /** Actions taken back, which redo would play again. Absent when there are none. */
  undone?: Action[];
}

export function recordOf<Options, Game, Action>(
  { name }: Rulebook<Options, Game, Action>,
  match: Match<Options, Game, Action>,
): GameRecord<Options, Action> {
  const { options, seed, undone } = match;
  const actions = listActions(match);
  return { format: FORMAT, game: name, options, seed, actions, ...(undone[0] && { undone }) };
}

/** A match as the text of its save. */
export const writeRecord = <Options, Game, Action>(
  rules: Rulebook<Options, Game, Action>,
  match: Match<Options, Game, Action>,
): string => writeJson(recordOf(rules, match));

/** Checks a parsed save and replays it. */
export function replayRecord<Options, Game, Action>(
  rules: Rulebook<Options, Game, Action>,
  record: unknown,
): Attempt<{ match: Match<Options, Game, Action> }> {
  const { format, game, options, seed, actions, undone = [] } = isObject(record) ? record : {};
  const malformed = (name: string): Refusal => refuse('not-a-save', { name });

  // The format comes first: a newer one may lay out everything else differently.
  if (typeof format === 'number' && format > FORMAT) {
    return refuse('newer-format', { value: format, limit: FORMAT });
  }
  if (format !== FORMAT) return malformed('format');
  if (typeof game !== 'string') return malformed('game');
  if (game !== rules.name) return refuse('other-game', { value: quote(game) });
  if (!isObject(options)) return malformed('options');
  if (typeof seed !== 'string') return malformed('seed');
  if (!Array.isArray(actions)) return malformed('actions');
  if (!Array.isArray(undone)) return malformed('undone');
  if (actions.length + undone.length > MAX_ACTIONS) {
    return refuse('too-many-actions', { limit: MAX_ACTIONS });
  }
  const read = rules.readOptions(options);
  if (!read.ok) return read;

  let latest = startMatch(rules, read.options, seed);
  let current = latest;
  for (const [index, action] of [...actions, ...undone].entries()) {
    const next = playOn(rules, latest, action);
    if (!next.ok) return refuse('illegal-action', { number: index + 1 }, next.error);
    latest = next.match;
    if (index < actions.length) current = latest;
  }
  return { ok: true, match: { ...current, undone: listActions(latest).slice(actions.length) } };
}

/** Opens a save, given as text or as the bytes of a file. */
export function openRecord<Options, Game, Action>(
  rules: Rulebook<Options, Game, Action>,
  file: SaveFile,
): Attempt<{ match: Match<Options, Game, Action> }> {
  const parsed = parseJson(file);
  return parsed.ok ? replayRecord(rules, parsed.json) : parsed;
}
