// What MDN's browser data says of a feature, against the browsers that the README promises.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** @type {import('@mdn/browser-compat-data').CompatData} */
export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
const promise = readme.match(/Chrome ([\d.]+),\s+Firefox ([\d.]+),?\s+(?:or\s+)?Safari ([\d.]*\d)/);
if (!promise) throw new Error('README.md no longer names the oldest Chrome, Firefox and Safari.');
const OLDEST = { chrome: promise[1], firefox: promise[2], safari: promise[3] };

/** The first version that has a feature under its own name, with no flag, and still does. */
function firstVersion(support) {
  const versions = [support ?? []]
    .flat()
    .filter((one) => !(one.flags || one.prefix || one.alternative_name || one.version_removed))
    .map(({ version_added: added }) => parseFloat(String(added).replace('≤', '')));
  const partial = [support ?? []].flat().filter((one) => one.partial_implementation && !one.flags);
  const earlier = versions.length ? partial.map((one) => parseFloat(one.version_added)) : [];
  return Math.min(...[...versions, ...earlier].filter((version) => version > 0));
}

/** Reports a feature of the data that a promised browser lacks. One that it does not list passes. */
export function checkFeature(context, place, name, feature) {
  if (!feature?.__compat) return;
  const needs = Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const first = firstVersion(feature.__compat.support[browser]);
    const title = data.browsers[browser].name;
    if (first <= parseFloat(oldest)) return [];
    return first < Infinity ? `needs ${title} ${first}, not ${oldest}` : `is not in ${title}`;
  });
  if (needs.length) context.report({ ...place, message: `${name} ${needs.join(', and ')}.` });
}
