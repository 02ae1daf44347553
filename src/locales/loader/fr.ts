import type { TEXTS as ENGLISH } from './en.js';

export const TEXTS: typeof ENGLISH = {
  failed: 'Échec du chargement.',
  retry: 'Réessayer',
};
