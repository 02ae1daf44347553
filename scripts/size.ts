// npm run size                      builds the embed files and holds them to their limits
// npm run size -- --why [NAME]...   shows what each module and package weighs in them
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { buildEmbed } from './build/embed.js';
import { EMBED_NAMES, fromRoot, ROOT } from './build/entries.js';
import { buildEmbeds } from './build/package.js';
import { gzipSize, weigh } from './build/weights.js';

function printRow(gzip: number | string, minified: number | string, part: string): void {
  console.log(`${String(gzip).padStart(7)} ${String(minified).padStart(9)}  ${part}`);
}

async function explain(given: string): Promise<void> {
  const name = EMBED_NAMES.find((known) => known === given);
  if (!name) throw new Error(`--why accepts ${EMBED_NAMES.join(', ')}, not "${given}".`);
  const embed = await buildEmbed(name, { sourcemap: true });
  console.log();
  printRow('gzip', 'minified', 'bytes saved by leaving out');
  for (const { gzip, minified, part } of weigh(embed)) printRow(gzip, minified, part);
  printRow(gzipSize(embed.text), embed.text.length, `all of ${name}.js`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { why: { type: 'boolean' } },
});

if (values.why) {
  for (const name of positionals.length ? positionals : EMBED_NAMES) await explain(name);
} else {
  await buildEmbeds();
  const sizeLimit = fromRoot('node_modules/size-limit/bin.js');
  const { status } = spawnSync(process.execPath, [sizeLimit], { cwd: ROOT, stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
