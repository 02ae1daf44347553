// What the visitor has chosen, and the attributes that follow. The preview and the snippet are both
// made from those attributes, so the one cannot differ from the other.
import { MAX_SIZE, MAX_STILL_SIZE, MIN_SIZE } from '../../src/grenouilloland/rules/options.js';
import { MATCH_OPTIONS as FROG } from '../../src/grenouilloland/rules/rulebook.js';
import { mostCards, PAR, RULE_OPTIONS } from '../../src/labyrinthe/rules/options.js';
import { SEATS, type Seat } from '../../src/labyrinthe/rules/rulebook.js';
import type { GameName } from '../site.js';
import { inkOn } from './colours.js';

export interface Design {
  game: GameName;
  /** By attribute name. An absent or empty value stands for the default. */
  values: Partial<Record<string, string>>;
  /** Labyrinthe's four chairs. */
  chairs: { seat: Seat | 'empty'; name: string }[];
  /** By CSS variable, only those that were changed. */
  colours: Record<string, string>;
}

export const newDesign = (game: GameName): Design => ({
  game,
  values: {},
  chairs: SEATS.fallback.map((seat) => ({ seat, name: '' })),
  colours: {},
});

const range = (least: number, most: number): string[] =>
  Array.from({ length: most - least + 1 }, (_, index) => String(least + index));

const seated = ({ chairs }: Design): Design['chairs'] =>
  chairs.filter(({ seat }) => seat !== 'empty');

export const hasTable = ({ game, values }: Design): boolean => game === 'maze' && !values.puzzle;

/** The attributes that take one of a few values, as things stand. Each default comes first. */
export function listChoices(design: Design): Record<string, string[]> {
  const shared = { theme: ['auto', 'light', 'dark'], lang: ['', 'en', 'fr'], sound: ['off', 'on'] };
  if (design.game === 'frog') {
    const [rules, pace] = [FROG.rules.values, FROG.pace.values.map(String)];
    const largest = design.values.rules === 'still' ? MAX_STILL_SIZE : MAX_SIZE;
    return { size: range(MIN_SIZE, largest), rules, pace, ...shared };
  }
  const puzzle = ['', ...PAR.values.map(String)];
  if (!hasTable(design)) return { puzzle, ...shared };
  const rules = Object.entries(RULE_OPTIONS).map(([name, { values }]) => [name, values]);
  const cards = ['', ...range(1, mostCards(seated(design).length))];
  return { puzzle, cards, ...Object.fromEntries(rules), ...shared };
}

function tableAttributes(design: Design): [string, string][] {
  const seats = seated(design)
    .map(({ seat }) => seat)
    .join(' ');
  const names = seated(design)
    .map(({ name }) => name.trim())
    .join(',');
  return [
    ['seats', seats === SEATS.fallback.join(' ') ? '' : seats],
    ['names', names.replace(/,+$/, '')],
  ];
}

function styleOf({ colours }: Design): string {
  const accent = colours['--game-accent'];
  const all = accent ? { ...colours, '--game-on-accent': inkOn(accent) } : colours;
  return Object.entries(all)
    .map(([name, colour]) => `${name}: ${colour}`)
    .join('; ');
}

/** Only what differs from the defaults. `autostart` is the one attribute with an empty value. */
export function listAttributes(design: Design): Map<string, string> {
  const { values } = design;
  const chosen = Object.entries(listChoices(design)).map(([name, choices]): [string, string] => [
    name,
    choices.slice(1).find((choice) => choice === values[name]) ?? '',
  ]);
  const all: [string, string][] = [
    ...(hasTable(design) ? tableAttributes(design) : []),
    ...chosen,
    ['seed', values.seed?.trim() ?? ''],
    ['persist', values.persist?.trim() ?? ''],
    ['style', styleOf(design)],
  ];
  const attributes = new Map(all.filter(([, value]) => value !== ''));
  return values.autostart ? attributes.set('autostart', '') : attributes;
}
