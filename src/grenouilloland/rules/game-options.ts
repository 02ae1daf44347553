// The options depend on each other: a setup decides the rules and the size.
import { readOptions, refuseOption } from '../../core/options.js';
import type { Attempt } from '../../core/result.js';
import { makeSetup, parseSetup } from './notation.js';
import { GAME_OPTIONS, STILL_OPTIONS } from './options.js';
import type { GameOptions } from './types.js';

/** Checks the options and fills in the defaults. A setup comes back tidied. */
export function readGameOptions(given: Partial<GameOptions>): Attempt<{ options: GameOptions }> {
  if (given.setup == null) {
    return readOptions(given.rules === 'still' ? STILL_OPTIONS : GAME_OPTIONS, given);
  }
  const parsed = parseSetup(given.setup);
  if (!parsed.ok) return parsed;
  const implied = { size: parsed.position.pond.length, rules: 'still' } as const;
  for (const name of ['size', 'rules'] as const) {
    const value = given[name] ?? implied[name];
    if (value !== implied[name]) return refuseOption(name, value, `${implied[name]} (setup)`);
  }
  return { ok: true, options: { ...implied, setup: makeSetup(parsed.position) } };
}
