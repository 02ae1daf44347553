import type { TEXTS as ENGLISH } from './en.js';

export const TEXTS: typeof ENGLISH = {
  failed: 'Le jeu n’a pas pu être chargé.',
  retry: 'Réessayer',
};
