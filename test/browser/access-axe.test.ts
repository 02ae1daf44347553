import { expect } from 'chai';
import 'axe-core/axe.min.js';
import '../../src/index.js';
import { STATES } from './access-states.js';
import { useLaptopScreen, useCleanPage } from './access-support.js';
import { settle } from './support.js';

/** Any two of theme, language and width meet in one of these. */
const LOOKS = [
  ['light', 'en', 300],
  ['light', 'fr', 1100],
  ['dark', 'en', 1100],
  ['dark', 'fr', 300],
];

/** All of axe's stable rules, with the one of WCAG 2.2 that is off by default. */
const OPTIONS = { rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] };

useCleanPage();

describe('axe-core', () => {
  useLaptopScreen();

  for (const [name, reach] of Object.entries(STATES)) {
    it(`finds nothing in ${name}, and nothing spills out`, async () => {
      const game = await reach();
      for (const [theme, lang, width] of LOOKS) {
        Object.assign(game, { theme, lang }).style.width = `${width}px`;
        await settle();
        for (const animation of game.shadowRoot.getAnimations()) animation.cancel();
        const { violations } = await globalThis.axe.run(game, OPTIONS);
        const faults = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
        );
        expect(faults.join('\n'), `${theme}, ${lang}, ${width} px`).to.equal('');
        expect(game.scrollWidth, `${lang}, ${width} px`).to.be.at.most(width);
      }
    });
  }
});
