// Each engine is the system's own browser, driven by whichever protocol it speaks: Puppeteer for
// Chromium and Firefox, WebDriver for WebKit.
import { chromeLauncher } from '@web/test-runner-chrome';
import * as puppeteer from 'puppeteer-core';
import { chromiumOptions, findProgram, usualPlaces } from '../browser.js';
import type { OpenEngine } from './open-engine.js';

export const ENGINES = ['chromium', 'firefox', 'webkit'] as const;
export type Engine = (typeof ENGINES)[number];

async function openChromium(): Promise<OpenEngine> {
  // Leak tests call `gc()`.
  const launchOptions = await chromiumOptions('--js-flags=--expose-gc');
  return { launcher: chromeLauncher({ puppeteer, launchOptions }) };
}

export function firefoxOptions(): puppeteer.LaunchOptions {
  const places = usualPlaces(
    ['firefox-esr', 'firefox'],
    ['Firefox.app/Contents/MacOS/firefox'],
    ['Mozilla Firefox/firefox.exe'],
  );
  const executablePath = findProgram('FIREFOX_PATH', places);
  if (!executablePath) throw new Error('Found no Firefox. Install it, or set FIREFOX_PATH.');
  return { browser: 'firefox', executablePath, timeout: 120_000 };
}

const openFirefox = (): OpenEngine => ({
  launcher: chromeLauncher({ puppeteer, launchOptions: firefoxOptions() }),
});

export async function openEngine(engine: Engine): Promise<OpenEngine> {
  if (engine === 'chromium') return openChromium();
  if (engine === 'firefox') return openFirefox();
  // WebdriverIO is slow to load, and only WebKit needs it.
  const { openWebKit } = await import('./webkit.js');
  return openWebKit();
}
