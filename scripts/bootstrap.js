// Runs before anything is installed, so it is plain JavaScript and needs only Node.
//   node scripts/bootstrap.js           installs the dependencies if one is missing or out of date
//   node scripts/bootstrap.js prepare   builds the package if another project installs it from git
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));

function readJson(...path) {
  const file = join(root, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

function npm(command) {
  // Windows runs npm only through a shell. Standard output is left to the npm that called us.
  const { status } = spawnSync(`npm ${command}`, { cwd: root, shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`This project needs Node 20.19 or later, not ${process.versions.node}.`);
  process.exit(1);
}

function installWhatIsMissing() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json')?.packages;
  const isInstalled = (name) => {
    const version = readJson('node_modules', name, 'package.json')?.version;
    return version && (!locked || version === locked[`node_modules/${name}`]?.version);
  };
  const server = readJson('server', 'package.json').dependencies;
  if (Object.keys({ ...dependencies, ...devDependencies, ...server }).every(isInstalled)) return;
  console.error('Installing the dependencies.');
  // No dependency needs its install script, and some would download browser drivers.
  npm('install --no-save --include=dev --ignore-scripts --no-audit --no-fund');
}

checkNode();
if (process.argv[2] !== 'prepare') installWhatIsMissing();
// npm also runs `prepare` after an install in this very folder, which needs no build.
else if (realpathSync(process.env.INIT_CWD ?? root) !== root) npm('run prepack');
