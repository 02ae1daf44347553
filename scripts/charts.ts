// Redraws the statecharts, for the inspector and for the docs. Run it after changing a machine.
import { writeFile } from 'node:fs/promises';
import { makeChartFiles } from './charts/files.js';

for (const [path, text] of Object.entries(await makeChartFiles())) {
  await writeFile(new URL(`../${path}`, import.meta.url), text);
  console.log(`Wrote ${path}`);
}
