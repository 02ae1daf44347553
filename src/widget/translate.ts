// Plain dictionaries and `Intl`, because two elements on one page may speak two languages.
import { fill, type GameError, type Values } from '../core/result.js';

/** A text with `{placeholders}`, or one for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

/** Replacement texts, by key. */
export type Messages<Key extends string = string> = Partial<Record<Key, Message>>;

/** Every text of one part of the product, and the refusals that go with it. */
export type Translation<Key extends string> = Record<Key | `error.${string}`, Message>;

/** The built-in languages. */
export type Texts<Key extends string = string> = Record<'en' | 'fr', Messages<Key>>;

export interface Translator<Key extends string> {
  (key: Key, values?: Values): string;
  /** The language that the texts are really in. */
  locale: string;
  number(value: number): string;
  /** A number in a few characters, as in 1.2B, where there is no room for it in full. */
  compact(value: number): string;
  /** `key`, unless the page has translated only `older`, which says nearly the same. */
  either<One extends Key>(key: One, older: One): One;
  error(error: GameError): string;
}

/** A table of refusals as texts, under `error.<code>`. */
export const errorTexts = <Code extends string>(
  reasons: Record<Code, string>,
): Record<`error.${Code}`, string> =>
  Object.fromEntries(
    Object.entries(reasons).map(([code, text]) => [`error.${code}`, text]),
  ) as Record<`error.${Code}`, string>;

function validLocale(language: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(language.replace('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** A page's messages are unchecked, so anything but a text counts as missing. */
function textOf(
  message: Message | undefined,
  plurals: Intl.PluralRules,
  values?: Values,
): string | undefined {
  const text =
    message && typeof message === 'object'
      ? (message[plurals.select(Number(values?.count))] ?? message.other)
      : message;
  return typeof text === 'string' ? text : undefined;
}

export function createTranslator<Key extends string>(
  texts: Texts<Key>,
  language: string,
  replacements: Messages | null,
): Translator<Key> {
  const builtIn = /^fr(?![a-z])/i.test(language) ? 'fr' : 'en';
  const locale = (replacements && validLocale(language)) || builtIn;
  const plurals = new Intl.PluralRules(locale);
  const builtInPlurals = new Intl.PluralRules(builtIn);
  const inFull = new Intl.NumberFormat(locale);
  const inShort = new Intl.NumberFormat(locale, { notation: 'compact' });

  const number = (value: number): string => inFull.format(value);
  const compact = (value: number): string => inShort.format(value);
  const either = <One extends Key>(key: One, older: One): One =>
    replacements?.[older] && !replacements[key] ? older : key;

  function translate(key: Key, values?: Values): string {
    const text =
      textOf(replacements?.[key], plurals, values) ??
      textOf(texts[builtIn][key], builtInPlurals, values) ??
      '';
    return values ? fill(text, values, number) : text;
  }

  const error = ({ code, message, values, cause }: GameError): string =>
    translate(`error.${code}` as Key, { ...values, cause: cause ? error(cause) : '' }) || message;

  return Object.assign(translate, { locale, number, compact, either, error });
}
