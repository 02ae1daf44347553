// WebKitGTK has no headless mode, so it gets a virtual screen of its own. That also keeps the real
// mouse and keyboard out of the tests.
import { webdriverLauncher } from '@web/test-runner-webdriver';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, usualPlaces } from '../browser.js';
import type { OpenEngine } from './open-engine.js';
import { freePort, HOST } from './port.js';

function requireProgram(variable: string, command: string): string {
  const path = findProgram(variable, usualPlaces([command], [], []));
  if (path) return path;
  throw new Error(`Found no ${command}. On Debian: apt-get install webkit2gtk-driver xvfb`);
}

async function waitForDriver(port: number): Promise<void> {
  for (let attempt = 0; attempt < 300; attempt++) {
    const response = await fetch(`http://${HOST}:${port}/status`).catch(() => null);
    if (response?.ok) return;
    await sleep(100);
  }
  throw new Error('WebKitWebDriver did not answer within 30 seconds.');
}

export async function openWebKit(): Promise<OpenEngine> {
  const driverPath = requireProgram('WEBKIT_DRIVER_PATH', 'WebKitWebDriver');
  const screenPath = requireProgram('XVFB_PATH', 'Xvfb');

  // Xvfb picks a free display, and prints its number once it is ready.
  const screen = spawn(screenPath, ['-displayfd', '1', '-screen', '0', '1920x1600x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.once('exit', () => screen.kill());
  const [display] = await once(screen.stdout, 'data', { signal: AbortSignal.timeout(30_000) });

  const port = await freePort();
  const env = {
    ...process.env,
    DISPLAY: `:${String(display).trim()}`,
    GDK_BACKEND: 'x11',
    // A virtual screen has no graphics card, and imitating one nearly doubles the work.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    WEBKIT_DISABLE_DMABUF_RENDERER: '1',
  };
  const driver = spawn(driverPath, [`--port=${port}`], { env, stdio: 'ignore' });
  process.once('exit', () => driver.kill());
  await waitForDriver(port);

  const launcher = webdriverLauncher({
    hostname: HOST,
    port,
    capabilities: { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true },
  });
  return { launcher, close: () => [driver, screen].forEach((child) => child.kill()) };
}
