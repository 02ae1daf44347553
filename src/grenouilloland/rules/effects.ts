// The Strategy pattern: one effect for each kind of pad. A new kind is a new row here, and the
// compiler refuses a kind that has none.
import type { Frog, Outcome, PadKind } from './types.js';

/** What landing does to the frog, and how it dies if it does. */
export type PadEffect = (frog: Frog) => { frog: Frog; death?: Outcome };

const harmless: PadEffect = (frog) => ({ frog });

/** Hopping on and off a doping pad would soon leave the exact integers. */
const curedWith = (frog: Frog, life: number): Frog => ({
  ...frog,
  life: Math.min(life, Number.MAX_SAFE_INTEGER),
  sick: false,
});

export const PAD_EFFECTS: Record<PadKind, PadEffect> = {
  plain: harmless,
  immortal: harmless,
  poison(frog) {
    if (frog.sick) return { frog, death: 'superinfection' };
    const life = Math.floor(frog.life / 2);
    return { frog: { ...frog, life, sick: true }, death: life === 0 ? 'exhausted' : undefined };
  },
  food: (frog) => ({ frog: curedWith(frog, frog.life + 1) }),
  doping: (frog) => ({ frog: curedWith(frog, frog.life * 2) }),
  deadly: (frog) => ({ frog, death: 'deadly' }),
};
