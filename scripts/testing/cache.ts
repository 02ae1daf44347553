// Each test file loads hundreds of modules. None changes during a run, and each run has a new browser
// profile, so the browser need not ask for them again.
import type { TestRunnerConfig } from '@web/test-runner';

type Middleware = NonNullable<TestRunnerConfig['middleware']>[number];

export const cacheModules: Middleware = async (context, next) => {
  await next();
  if (/^\/(src|node_modules)\//.test(context.path)) context.set('Cache-Control', 'max-age=3600');
};
