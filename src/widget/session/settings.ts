// An attribute and its property are one setting, read through one table. Changes are only noted
// here and acted on later, together, so that a framework may set ten of them in any order.
import { oneOf, quote, refuseOption, type Option } from '../../core/options.js';
import type { GameError } from '../../core/result.js';

export interface Setting<Value> extends Option<Value> {
  /** Turns what a page gave into a candidate value. Without it, the value is a keyword. */
  read?(given: unknown): unknown;
}

export type SettingTable<Values> = { [Name in keyof Values]: Setting<Values[Name]> };

export interface SharedSettings {
  seed: string | null;
  autostart: boolean;
  theme: 'auto' | 'light' | 'dark';
  persist: string | null;
  record: string | null;
  sound: 'off' | 'on';
}

const MAX_SEED_LENGTH = 1000;

/** A word in any letter case, or a whole number, with any spaces around it. */
export function readKeyword(given: unknown): unknown {
  if (typeof given !== 'string') return given;
  const word = given.trim().toLowerCase();
  return /^\d+$/.test(word) ? Number(word) : word;
}

/** Free text, which keeps its case. Empty is the same as absent. */
const text = (longest = Infinity): Setting<string | null> => ({
  fallback: null,
  accepts: longest < Infinity ? `string, length ≤ ${longest}` : 'string',
  allows: (value) => value === null || (typeof value === 'string' && value.length <= longest),
  read: (given) =>
    typeof given === 'string' || typeof given === 'number' ? String(given).trim() || null : given,
});

/** On when present, except that templates often write `autostart="false"`. */
const flag = (name: string): Setting<boolean> => ({
  ...oneOf(false, true),
  read(given) {
    const word = readKeyword(given);
    if (word === '' || word === name || word === 'true') return true;
    return word === 'false' ? false : word;
  },
});

export const SHARED_SETTINGS: SettingTable<SharedSettings> = {
  seed: text(MAX_SEED_LENGTH),
  autostart: flag('autostart'),
  theme: oneOf('auto', 'light', 'dark'),
  persist: text(),
  record: text(),
  sound: oneOf('off', 'on'),
};

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export class Settings<Values extends object> {
  values: Values;
  readonly #table: SettingTable<Values>;
  readonly #onChange: () => void;
  /** The values that have been acted on. */
  #applied: Values;
  #isGiven = false;
  readonly #lastLists = new Map<keyof Values, unknown>();
  readonly #errors = new Map<keyof Values, GameError>();

  constructor(table: SettingTable<Values>, onChange: () => void) {
    this.#table = table;
    this.#onChange = onChange;
    this.values = {} as Values;
    for (const name in table) this.values[name] = table[name].fallback;
    this.#applied = this.values;
  }

  /** Takes a value from the page. A bad one falls back to the default. */
  give(name: keyof Values & string, given: unknown): void {
    const { fallback, accepts, allows, read = readKeyword } = this.#table[name];
    const value = given === null || given === undefined ? fallback : read(given);
    const isAllowed = allows(value);

    // A framework passes a fresh, equal list at each render. That must not undo the player's choice.
    const list = Array.isArray(given) && (isAllowed ? value : quote(given));
    if (list && same(list, this.#lastLists.get(name))) return;
    this.#lastLists.set(name, list);

    if (!isAllowed) this.#errors.set(name, refuseOption(name, given, accepts).error);
    this.choose({ [name]: isAllowed ? value : fallback } as Partial<Values>);
    this.#isGiven = true;
  }

  /** Takes values from the player, which are known to be sound. */
  choose(values: Partial<Values>): void {
    this.values = { ...this.values, ...values };
    this.#onChange();
  }

  /** Takes the values of a loaded game, which call for no new game. */
  adopt(values: Partial<Values>): void {
    this.#applied = { ...this.#applied, ...values };
    this.choose(values);
  }

  /** Whether the page has given a value that has not been acted on. */
  get isGiven(): boolean {
    return this.#isGiven;
  }

  /** What has changed, and what was refused, since the last call. */
  takeChanges(): { changed: string[]; errors: GameError[] } {
    const [before, after] = [this.#applied, this.values];
    const names = before === after ? [] : (Object.keys(after) as (keyof Values & string)[]);
    const errors = [...this.#errors.values()];
    this.#applied = after;
    this.#isGiven = false;
    this.#errors.clear();
    return { changed: names.filter((name) => !same(before[name], after[name])), errors };
  }
}
