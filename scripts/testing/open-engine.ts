import type { BrowserLauncher } from '@web/test-runner';

/** A launcher, and a way to end whatever had to be started for it. */
export interface OpenEngine {
  launcher: BrowserLauncher;
  close?(): void;
}
