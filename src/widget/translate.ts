// Plain dictionaries and `Intl`, because two elements on one page may speak two languages.
import { fill, type GameError, type Values } from '../core/result.js';

/** A text with `{placeholders}`, or one for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

/** Replacement texts, by key. */
export type Messages<Key extends string = string> = Partial<Record<Key, Message>>;

/** Both built-in languages side by side, so that neither can lack a text. */
export type Phrase = readonly [english: Message, french: Message];
export type Phrases<Key extends string = string> = Record<Key, Phrase>;

export interface Translator<Key extends string> {
  (key: Key, values?: Values): string;
  /** The language that the texts are really in. */
  locale: string;
  number(value: number): string;
  error(error: GameError): string;
}

/** Pairs a core's English refusals with their French, under `error.<code>`. */
export const errorPhrases = <Code extends string>(
  english: Record<NoInfer<Code>, string>,
  french: Record<Code, string>,
): Phrases<`error.${Code}`> =>
  Object.fromEntries(
    (Object.keys(french) as Code[]).map((code) => [`error.${code}`, [english[code], french[code]]]),
  ) as unknown as Phrases<`error.${Code}`>;

/** Larger numbers are written compactly, as in 1.2M. */
const LARGEST_IN_FULL = 99_999;

/** `Intl` objects are slow to make, and many screens need none. */
function lazy<Value>(make: () => Value): () => Value {
  let value: Value;
  return () => (value ??= make());
}

function validLocale(language: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(language.replace('_', '-'))[0];
  } catch {
    return undefined;
  }
}

function textOf(
  message: Message | undefined,
  values: Values | undefined,
  formOf: (count: number) => Intl.LDMLPluralRule,
): string | undefined {
  const text =
    message && typeof message === 'object'
      ? (message[formOf(Number(values?.count))] ?? message.other)
      : message;
  return typeof text === 'string' ? text : undefined;
}

export function createTranslator<Key extends string>(
  phrases: Phrases<Key>,
  language: string,
  replacements: Messages | null,
): Translator<Key> {
  const isFrench = /^fr(?![a-z])/i.test(language);
  const builtIn = isFrench ? 'fr' : 'en';
  const locale = (replacements && validLocale(language)) || builtIn;
  const givenPlurals = lazy(() => new Intl.PluralRules(locale));
  const givenForm = (count: number): Intl.LDMLPluralRule => givenPlurals().select(count);
  const builtInForm = (count: number): Intl.LDMLPluralRule =>
    count === 1 || (isFrench && count === 0) ? 'one' : 'other';
  const inFull = lazy(() => new Intl.NumberFormat(locale));
  const compact = lazy(() => new Intl.NumberFormat(locale, { notation: 'compact' }));

  function number(value: number): string {
    // English and French write small numbers as JavaScript does.
    if (locale === builtIn && value < 1000) return String(value);
    return (value > LARGEST_IN_FULL ? compact() : inFull()).format(value);
  }

  function translate(key: Key, values?: Values): string {
    const text =
      textOf(replacements?.[key], values, givenForm) ??
      textOf(phrases[key]?.[isFrench ? 1 : 0], values, builtInForm) ??
      '';
    return values ? fill(text, values, number) : text;
  }

  const error = ({ code, message, values, cause }: GameError): string =>
    translate(`error.${code}` as Key, { ...values, cause: cause ? error(cause) : '' }) || message;

  return Object.assign(translate, { locale, number, error });
}
