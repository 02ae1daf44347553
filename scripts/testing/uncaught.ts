// Mocha lets an unhandled rejection pass, and an error thrown while no test runs. The page logs both
// under a mark, and a file whose logs hold the mark fails.
import type { TestSession } from '@web/test-runner';

const MARK = 'Nothing caught this';

export const testPage = (framework: string): string => `<!doctype html>
<html>
  <head>
    <script>
      for (const type of ['error', 'unhandledrejection']) {
        addEventListener(type, ({ error, reason, message }) => {
          const test = window.__WTR_MOCHA_RUNNER__?.test?.fullTitle();
          const when = test ? 'in or after "' + test + '"' : 'outside any test';
          console.error('${MARK}', when + ':', error ?? reason ?? message);
        });
      }
    </script>
  </head>
  <body>
    <script type="module">
      import '${framework}';
      // A browser reports a rejection a little later, which would be too late for the last test's.
      const later = setTimeout;
      mocha.suite.afterAll(function (done) {
        this.timeout(0);
        later(done, 50);
      });
    </script>
  </body>
</html>`;

export const hasUncaughtError = ({ logs }: TestSession): boolean =>
  logs.some(([first]) => first === MARK);
