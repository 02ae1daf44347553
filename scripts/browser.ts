// Tests, benchmarks and screenshots all drive the same Chromium. One that is already on the machine
// comes first, because downloads are slow and some networks forbid them.
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'puppeteer-core';

const DOWNLOADS = join(import.meta.dirname, '../node_modules/.cache/browsers');

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const MAC_APPLICATIONS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

const isRoot = (): boolean => process.getuid?.() === 0;

const inFolders = (folders: (string | undefined)[], names: string[]): string[] =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));

const onPath = (commands: string[]): string[] =>
  inFolders(process.env.PATH?.split(delimiter) ?? [], commands);

/** Where a browser may be: on the PATH, among macOS's applications or among Windows' programs. */
export function usualPlaces(commands: string[], mac: string[], windows: string[]): string[] {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programs32 } = process.env;
  return [
    ...onPath(commands),
    ...inFolders(['/Applications', join(homedir(), 'Applications')], mac),
    ...inFolders([PROGRAMFILES, programs32, LOCALAPPDATA], windows),
  ];
}

/** The program that an environment variable names, else the first of `places` that exists. */
export function findProgram(variable: string, places: string[]): string | undefined {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) {
    throw new Error(`${variable} is "${chosen}", but there is no such file.`);
  }
  return chosen || places.find((place) => existsSync(place));
}

async function findChromium(): Promise<string | undefined> {
  const bundles = MAC_APPLICATIONS.map((name) => `${name}.app/Contents/MacOS/${name}`);
  const downloaded = await getInstalledBrowsers({ cacheDir: DOWNLOADS });
  return findProgram('CHROME_PATH', [
    ...usualPlaces(COMMANDS, bundles, WINDOWS_PROGRAMS),
    '/opt/google/chrome/chrome',
    ...downloaded.map(({ executablePath }) => executablePath),
  ]);
}

function installWithApt(): void {
  // Only as root: a test command should not ask for a password, or use sudo unasked.
  if (!isRoot() || !onPath(['apt-get']).some((place) => existsSync(place))) return;
  console.log("Installing Debian's chromium with apt.");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '-y', '--no-install-recommends', 'chromium']]) {
    spawnSync('apt-get', args, { stdio: 'inherit', env });
  }
}

async function download(): Promise<string> {
  console.log(`Downloading Chrome for Testing into ${DOWNLOADS}.`);
  try {
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error(`There is no download for ${process.platform}.`);
    const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
    const chrome = await install({ browser: Browser.CHROME, buildId, cacheDir: DOWNLOADS });
    return chrome.executablePath;
  } catch (cause) {
    throw new Error('Could not install a browser. Install Chrome, or set CHROME_PATH.', { cause });
  }
}

/** The path of Chromium, Chrome or Edge. With none on the machine, it says so and installs one. */
export async function chromiumPath(): Promise<string> {
  const found = await findChromium();
  if (found) return found;
  console.log('Found no Chromium, Chrome or Edge, and CHROME_PATH is not set.');
  installWithApt();
  return (await findChromium()) ?? download();
}

/** Chromium does not start as root with its sandbox on. Everyone else keeps it. */
export const chromiumArguments = (): string[] => [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  // Even a headless window loads its address bar's pop-ups, which costs more than most tests do.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  ...(isRoot() ? ['--no-sandbox'] : []),
];

/**
 * What Puppeteer needs to launch Chromium.
 *
 * @example
 * const browser = await puppeteer.launch(await chromiumOptions());
 */
export const chromiumOptions = async (...moreArguments: string[]): Promise<LaunchOptions> => ({
  executablePath: await chromiumPath(),
  args: [...chromiumArguments(), ...moreArguments],
});
