// Everything that `npm run charts` writes. A unit test compares it with what is committed.
import { machine as grenouilloland } from '../../src/grenouilloland/machine.js';
import { machine as labyrinthe } from '../../src/labyrinthe/machine.js';
import { layOut } from './layout.js';
import { makeSvgFile } from './svg-file.js';

export const MACHINES = [grenouilloland, labyrinthe];

/** The text of each file, by its path from the project's root. */
export async function makeChartFiles(): Promise<Record<string, string>> {
  const charts = await Promise.all(MACHINES.map(({ root }) => layOut(root)));
  const layouts = `// Made by \`npm run charts\` from the machines' definitions. Do not edit.
import type { State } from './types.js';

// prettier-ignore
export const LAYOUTS: readonly State[] = [
${charts.map((chart) => `  ${JSON.stringify(chart)},`).join('\n')}
];
`;
  return {
    'src/inspector/chart/layouts.ts': layouts,
    ...Object.fromEntries(
      charts.map((chart) => [`docs/charts/${chart.name}.svg`, makeSvgFile(chart)]),
    ),
  };
}
