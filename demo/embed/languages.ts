import { LANGUAGES } from '../../src/locales/languages.js';

const BUILT_IN = ['en', 'fr'];

export const LANGUAGE_TAGS = [...BUILT_IN, ...Object.keys(LANGUAGES)];

export const isBuiltIn = (tag: string): boolean => BUILT_IN.includes(tag);

/** A language's name for itself. */
export function nameOfLanguage(tag: string): string {
  const [first, ...rest] = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return first.toLocaleUpperCase(tag) + rest.join('');
}
