// All that the rules, the setups and the solver know of each kind of pad. A new kind is a new row.
// Its effect is a strategy, in the sense of the Strategy pattern.
import type { Frog, Outcome } from './frog.js';

/** What landing does to the frog, and how it dies if it does. */
export type PadEffect = (frog: Frog) => { frog: Frog; death?: Outcome };

interface PadRules {
  effect: PadEffect;
  /** Its letter in a setup. `w` is water, and `e` could spell `end`. */
  letter: string;
  /** What the player of a timed game sees in its place. */
  disguise?: 'red';
  /** What a landing turns it into, under any rules but `classic`. Without this it stays. */
  leaves?: 'plain';
}

const harmless: PadEffect = (frog) => ({ frog });

/** Hopping on and off a doping pad would soon leave the exact integers. */
const curedWith = (frog: Frog, life: number): Frog => ({
  ...frog,
  life: Math.min(life, Number.MAX_SAFE_INTEGER),
  sick: false,
});

const poison: PadEffect = (frog) => {
  if (frog.sick) return { frog, death: 'superinfection' };
  const life = Math.floor(frog.life / 2);
  return { frog: { ...frog, life, sick: true }, death: life === 0 ? 'exhausted' : undefined };
};

const feed: PadEffect = (frog) => ({ frog: curedWith(frog, frog.life + 1) });
const dope: PadEffect = (frog) => ({ frog: curedWith(frog, frog.life * 2) });
const kill: PadEffect = (frog) => ({ frog, death: 'deadly' });

const TABLE = {
  plain: { effect: harmless, letter: 'p' },
  immortal: { effect: harmless, letter: 'i' },
  poison: { effect: poison, letter: 't', leaves: 'plain' },
  food: { effect: feed, letter: 'f', leaves: 'plain' },
  doping: { effect: dope, letter: 'd', leaves: 'plain', disguise: 'red' },
  deadly: { effect: kill, letter: 'x', disguise: 'red' },
} satisfies Record<string, PadRules>;

export type PadKind = keyof typeof TABLE;

export const PADS: Record<PadKind, PadRules> = TABLE;
export const PAD_KINDS = Object.keys(PADS) as readonly PadKind[];
