// The languages that are fetched when a page asks for them. English and French come with the games.
// `npm run language` writes this file.
import type { Languages } from '../widget/translate.js';

export const LANGUAGES: Languages = {
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
};
