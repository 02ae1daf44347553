// `npm run language -- es` says what to mend in src/locales/es.ts. If there is no such file, it
// writes one in English, with that language's plural forms, to be translated.
import { existsSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { baseOf, canonicalTag } from '../src/core/language-tags.js';
import type { Message } from '../src/widget/translate.js';
import { fromRoot } from './build/entries.js';
import { findFaults, pluralFormsOf } from './languages/check.js';
import { ENGLISH, loadLanguages, SECTIONS } from './languages/files.js';

function draftOf(tag: string): string {
  const forms = [...pluralFormsOf(tag).keys()];
  const inForms = (message?: Message): unknown => {
    if (typeof message !== 'object') return message;
    return forms.length > 1 ? Object.fromEntries(forms.map((form) => [form, message.other])) : message.other;
  };
  const sections = SECTIONS.map((section) => {
    const texts = Object.entries(ENGLISH[section]).map(([key, text]) => [key, inForms(text)]);
    return `export const ${section} = ${JSON.stringify(Object.fromEntries(texts))};`;
  });
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(tag);
  return `// ${name}. See docs/languages.md.\n\n${sections.join('\n\n')}`;
}

const [tag = ''] = process.argv.slice(2);
const path = fromRoot(`src/locales/${tag}.ts`);
if (!canonicalTag(tag) || baseOf(tag) !== tag) {
  console.error('Name a language, with no region or script: npm run language -- es');
  process.exitCode = 1;
} else if (existsSync(path)) {
  const listed = (await loadLanguages())[tag];
  const faults = findFaults(tag, listed ?? (await import(pathToFileURL(path).href)));
  if (!listed) faults.push(`Add to src/locales/languages.ts: ${tag}: () => import('./${tag}.js'),`);
  console.log(faults.join('\n') || 'Nothing to mend.');
  process.exitCode = faults.length > 0 ? 1 : 0;
} else {
  writeFileSync(path, await format(draftOf(tag), { ...(await resolveConfig(path)), filepath: path }));
  console.log(`Wrote src/locales/${tag}.ts. Translate it, then run this again.`);
}
