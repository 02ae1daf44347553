export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export const NO_TESTS: Tally = { passed: 0, failed: 0, skipped: 0 };

/** A step that broke before it could count its tests, or that is no test at all, such as the build. */
export const ONE_FAILURE: Tally = { ...NO_TESTS, failed: 1 };

export const sum = (tallies: Tally[]): Tally =>
  tallies.reduce(
    (total, { passed, failed, skipped }) => ({
      passed: total.passed + passed,
      failed: total.failed + failed,
      skipped: total.skipped + skipped,
    }),
    NO_TESTS,
  );

/** Runs a step. One that throws, or runs no test, has failed. */
export async function attempt(step: () => Promise<Tally>): Promise<Tally> {
  try {
    const tally = await step();
    if (tally.passed + tally.failed > 0) return tally;
    console.error('No test ran.');
  } catch (error) {
    console.error(error);
  }
  return ONE_FAILURE;
}

/** Prints the last line of a run, and exits with its verdict. */
export function conclude({ passed, failed, skipped }: Tally): void {
  const note = skipped ? `${skipped} skipped\n` : '';
  process.stdout.write(`\n${note}${passed} passed, ${failed} failed\n`, () =>
    process.exit(failed ? 1 : 0),
  );
}
