import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { fromRoot } from '../../../scripts/build/entries.js';
import { PAGES, read } from './pages.js';

/** As GitHub makes them: a repeated heading is numbered. */
function anchorsOf(page) {
  const slugs = [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

it.each(PAGES)('%s links only to files and headings that exist', (page) => {
  const broken = [...read(page).matchAll(/]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(fromRoot(target)) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

it('leads from the README to every page of the manual', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});
