// Everything that `npm run charts` writes. A unit test compares it with what is committed.
import type { AnyStateMachine } from 'xstate';
import { machine as grenouilloland } from '../../src/grenouilloland/machine.js';
import type { Chart } from '../../src/inspector/chart/types.js';
import { machine as labyrinthe } from '../../src/labyrinthe/machine.js';
import { layOut } from './layout.js';
import { makeSvgFile } from './svg-file.js';

export const MACHINES: AnyStateMachine[] = [grenouilloland, labyrinthe];

const makeChart = async ({ root }: AnyStateMachine): Promise<Chart> => ({
  full: await layOut(root, 'full'),
  outline: await layOut(root, 'outline'),
});

/** The text of each file, by its path from the project's root. */
export async function makeChartFiles(): Promise<Record<string, string>> {
  const charts = await Promise.all(MACHINES.map(makeChart));
  const layouts = `// Made by \`npm run charts\` from the machines' definitions. Do not edit.
import type { Chart } from './types.js';

// prettier-ignore
export const LAYOUTS: readonly Chart[] = [
${charts.map((chart) => `  ${JSON.stringify(chart)},`).join('\n')}
];
`;
  return {
    'src/inspector/chart/layouts.ts': layouts,
    ...Object.fromEntries(
      charts.map(({ full }) => [`docs/charts/${full.name}.svg`, makeSvgFile(full)]),
    ),
  };
}
