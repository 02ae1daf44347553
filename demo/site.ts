// The page, language and theme live in the address, so that any view can be shared as a link.
import { ENGLISH, type Text } from './text/english.js';
import { FRENCH } from './text/french.js';

export const PAGES = ['play', 'embed', 'edit', 'inspect'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
const TEXTS = { en: ENGLISH, fr: FRENCH };

/** Each game's tag, which is also the name of its embed file. */
export const TAGS = { frog: 'grenouillo-land', maze: 'labyrinthe-game' } as const;
export const TITLES = { frog: 'Grenouilloland', maze: 'Labyrinthe' };
export type GameName = keyof typeof TAGS;
export const GAMES: readonly GameName[] = ['frog', 'maze'];

export interface Site {
  page: (typeof PAGES)[number];
  language: keyof typeof TEXTS;
  theme: (typeof THEMES)[number];
  text: Text;
}

/** A page keeps its own state between renders. */
export type Page = (site: Site) => unknown;

export function readSite(): Site {
  const query = new URLSearchParams(location.search);
  const language = /^fr\b/i.test(query.get('lang') ?? navigator.language) ? 'fr' : 'en';
  return {
    page: PAGES.find((page) => location.hash === `#${page}`) ?? 'play',
    theme: THEMES.find((theme) => theme === query.get('theme')) ?? 'auto',
    language,
    text: TEXTS[language],
  };
}

export function remember(name: 'lang' | 'theme', value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(null, '', address);
}
