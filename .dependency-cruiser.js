// Part of `npm run lint`. ESLint's own plugins for import circles pass over imports of types.
export default {
  forbidden: [{ name: 'no-import-circle', severity: 'error', from: {}, to: { circular: true } }],
  options: { tsPreCompilationDeps: true, exclude: 'node_modules' },
};
