// npm run test:browsers -- [--engine chromium|firefox|webkit]... [--grep TEXT] [FILE]...
import { parseArgs } from 'node:util';
import { runComponentTests } from './testing/components.js';
import { ENGINES, type Engine } from './testing/engines.js';
import { attempt, conclude, sum, type Tally } from './testing/tally.js';

function readEngine(name: string): Engine {
  const engine = ENGINES.find((known) => known === name);
  if (!engine) throw new Error(`--engine accepts ${ENGINES.join(', ')}, not "${name}".`);
  return engine;
}

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    engine: { type: 'string', multiple: true, default: [...ENGINES] },
    grep: { type: 'string' },
  },
});

const tallies: Tally[] = [];
for (const engine of values.engine.map(readEngine)) {
  tallies.push(await attempt(() => runComponentTests(engine, { files, grep: values.grep })));
}
conclude(sum(tallies));
