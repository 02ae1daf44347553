import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript';
import { parser } from 'typescript-eslint';
import { expect, it, onTestFinished } from 'vitest';
import { supportedApi } from '../../../scripts/lint/supported-api.js';
import { supportedCss } from '../../../scripts/lint/supported-css.js';

const SAMPLE = `
  const box = document.createElement('p');
  box.checkVisibility({ checkOpacity: true });
  box.checkVisibility({ visibilityProperty: true });
  new Set([1]).union(new Set([2]));
  const own = { union: () => 0 };
  own.union();
  css\`
    .grid { display: grid; align-content: center; color: light-dark(red, blue) }
    .block { align-content: center }
    @starting-style { p { opacity: 0 } }
  \`;`;

it('the linter names each feature that a promised browser lacks, and no other', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'support-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const file = join(cwd, 'sample.ts');
  writeFileSync(file, SAMPLE);
  const program = ts.createProgram([file], { target: ts.ScriptTarget.ESNext, types: [] });
  const config = {
    files: ['*.ts'],
    languageOptions: { parser, parserOptions: { programs: [program] } },
    plugins: { guest: { rules: { api: supportedApi, css: supportedCss } } },
    rules: { 'guest/api': 2, 'guest/css': 2 },
  } as Linter.Config;
  const messages = new Linter({ cwd }).verify(SAMPLE, config, file).map(({ message }) => message);
  expect(messages).toEqual([
    expect.stringMatching(/visibilityProperty.* needs Firefox 122/),
    expect.stringMatching(/^union needs Firefox 127/),
    expect.stringMatching(/^align-content.* needs Firefox 125/),
    expect.stringMatching(/^@starting-style needs Firefox 129/),
  ]);
}, 60_000);
