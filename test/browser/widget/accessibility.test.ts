import { expect } from 'chai';
import 'axe-core/axe.min.js';
import '../../../src/index.js';
import { stopAnimations } from '../support/drawing.js';
import { settle, useLaptopScreen } from '../support/page.js';
import { SCREENS } from '../support/screens.js';

/** Any two of theme, language and width meet in one of these. The screens take them in turn. */
const LOOKS = [
  ['light', 'en', 300],
  ['light', 'fr', 1100],
  ['dark', 'en', 1100],
  ['dark', 'fr', 300],
];

/** All of axe's stable rules, with the one of WCAG 2.2 that is off by default. */
const OPTIONS = { rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] };

describe('axe-core', () => {
  useLaptopScreen();

  for (const [index, [name, reach]] of Object.entries(SCREENS).entries()) {
    const [theme, lang, width] = LOOKS[index % LOOKS.length];
    it(`finds nothing in ${name} (${theme}, ${lang}, ${width} px)`, async () => {
      const game = await reach();
      Object.assign(game, { theme, lang }).style.width = `${width}px`;
      await settle();
      stopAnimations(game);
      const { violations } = await globalThis.axe.run(game, OPTIONS);
      const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      );
      expect(faults.join('\n')).to.equal('');
    });
  }
});
