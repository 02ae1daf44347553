// auto.js fetches French as it does any other language.
import type { Languages } from '../widget/translate.js';

export const pondFrench = (): undefined => undefined;
export const mazeFrench = (): undefined => undefined;

export const FETCHED_FRENCH: Languages = {
  async fr() {
    const { shared, grenouilloland, labyrinthe, pondPieces, mazePieces } = await import('./fr.js');
    return {
      shared,
      grenouilloland: { ...grenouilloland, ...pondPieces },
      labyrinthe: { ...labyrinthe, ...mazePieces },
    };
  },
};
