// A shadow root does not scope every name. A page's `@property --size` gives our `--size` its type
// too, and a page's `@container card` around a `::part` finds our `card`. So ours have a prefix.
const PREFIX = '_game-';

const BARE_NAMES = [
  /(?<![\w<!-])--(?!_game-|game-|pond-|maze-|inspector-|editor-)(?=[a-z])/g,
  /(?:@container|\bcontainer(?:-name)?:) (?!_game-|not\b|none\b)(?=[a-z][\w-]*[ ;])/g,
];

export const privateNames = {
  meta: { type: 'problem', fixable: 'code', schema: [] },
  create: (context) => ({
    'TemplateElement, Literal[value=/--/]'(node) {
      const { sourceCode } = context;
      const text = sourceCode.getText(node);
      for (const found of BARE_NAMES.flatMap((pattern) => [...text.matchAll(pattern)])) {
        const at = node.range[0] + found.index + found[0].length;
        context.report({
          loc: sourceCode.getLocFromIndex(at),
          message: `A page may be using this name. Begin it with "${PREFIX}".`,
          fix: (fixer) => fixer.insertTextBeforeRange([at, at], PREFIX),
        });
      }
    },
  }),
};
