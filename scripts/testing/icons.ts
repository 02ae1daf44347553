// Unbundled, lucide's entry is one request for each of its many icons, in every test file.
import type { TestRunnerPlugin } from '@web/test-runner';
import { build, type Rolldown } from 'vite';
import { fromRoot } from '../build/entries.js';

async function bundle(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, minify: false, lib: { entry, formats: ['es'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

export function bundleIcons(): TestRunnerPlugin {
  let code: Promise<string> | undefined;
  return {
    name: 'bundle-icons',
    async serve({ path }) {
      if (!path.endsWith('/lucide/dist/esm/lucide.mjs')) return undefined;
      return (code ??= bundle(fromRoot(path)));
    },
  };
}
