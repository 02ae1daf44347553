// One seed gives one game everywhere. Saves are held to the positions on file; what may be tuned
// between releases, such as the bots, is held to what Node answers in this very run.
import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import * as pond from '../../../src/grenouilloland/core.js';
import * as maze from '../../../src/labyrinthe/core.js';
import POSITIONS from '../../saves/expected.json';
import { SAMPLES } from './engines-sample.js';

// A plain fetch would get the file as the module that the test server makes of it.
const readSave = async (name) => JSON.stringify((await import(`../../saves/${name}.json`)).default);

describe('in this engine', () => {
  for (const [name, position] of Object.entries(POSITIONS)) {
    it(`the save ${name} opens at its position`, async () => {
      const { parseRecord } = name.startsWith('labyrinthe') ? maze : pond;
      const result = parseRecord(await readSave(name));
      expect(result.error).to.equal(undefined);
      expect(result.game).to.deep.include(position);
    });
  }

  describe('as in Node', () => {
    let inNode;
    before(async () => {
      const module = 'test/browser/core/engines-sample.ts';
      inNode = await executeServerCommand('run-in-node', { module });
    });

    for (const [name, run] of Object.entries(SAMPLES)) {
      it(`the same seeds give the same ${name}`, () => {
        expect(run()).to.deep.equal(inNode[name]);
      });
    }
  });
});
