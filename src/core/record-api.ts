// The two record functions that each core exports, for programs with no element.
import type { Assist } from './assists.js';
import type { Rulebook } from './match.js';
import { checkNames } from './options.js';
import {
  LATEST_FORMAT,
  openRecord,
  recordOf,
  replayRecord,
  writeRecord,
  type GameRecord,
} from './record.js';
import { orThrow, type Attempt } from './result.js';
import { isTooLarge, refuseSize, type SaveFile } from './save-file.js';

/** The parts of a save. Options left out take their defaults. */
export interface RecordParts<Options, Action> {
  options?: Partial<Options>;
  seed?: string;
  actions?: Action[];
  undone?: Action[];
  assists?: Assist[];
}

/** A save that was read: what it says, and the position that its actions lead to. */
export type ParsedRecord<Options, Game, Action> = Attempt<{
  record: GameRecord<Options, Action>;
  game: Game;
}>;

export function parseRecordWith<Options, Game, Action>(
  rules: Rulebook<Options, Game, Action>,
  file: SaveFile,
): ParsedRecord<Options, Game, Action> {
  const opened = openRecord(rules, file);
  if (!opened.ok) return opened;
  return { ok: true, record: recordOf(rules, opened.match), game: opened.match.game };
}

export function makeRecordWith<Options, Game, Action>(
  rules: Rulebook<Options, Game, Action>,
  { options = {}, seed = '', actions = [], undone, assists }: RecordParts<Options, Action>,
): string {
  orThrow(checkNames(rules.optionNames, options));
  const draft = {
    format: LATEST_FORMAT,
    game: rules.name,
    options,
    seed,
    actions,
    undone,
    assists,
  };
  const text = writeRecord(rules, orThrow(replayRecord(rules, draft)).match);
  if (isTooLarge(text)) orThrow(refuseSize());
  return text;
}
