import { expect } from 'chai';
import { describeBoth } from '../support/both-games.js';
import { elapse } from '../support/time.js';

const childrenOf = (actor) => Object.values(actor.getSnapshot().children ?? {});
const treeOf = (actor) => [actor, ...childrenOf(actor).flatMap(treeOf)];

describeBoth('inspect', ({ open, selfPlaying }) => {
  /** A game whose clock is running, or whose bot is thinking, and an observer that comes late. */
  async function inspectedLate() {
    const game = await open(selfPlaying);
    game.start();
    const seen = [];
    game.inspect = (event) => seen.push(event);
    const births = () =>
      seen.filter(({ type }) => type === '@xstate.actor').map(({ actorRef }) => actorRef);
    return { game, seen, births };
  }

  it('tells a late observer of every living actor, children included, once each', async () => {
    const { game, births } = await inspectedLate();
    const living = treeOf(game.actor.system.get('shell'));
    expect(childrenOf(game.actor).length).to.be.above(0);
    expect(living.includes(game.actor)).to.equal(true);
    const idsOf = (actors) => actors.map(({ sessionId }) => sessionId);
    expect(idsOf(births())).to.have.members(idsOf(living));
  });

  it('tells it of each actor before anything that the actor does', async () => {
    const { game, seen } = await inspectedLate();
    await elapse(3000);
    game.reset();
    game.start();
    const firsts = new Map(seen.toReversed().map(({ actorRef, type }) => [actorRef, type]));
    expect([...new Set(firsts.values())]).to.eql(['@xstate.actor']);
    expect(seen.some(({ type }) => type === '@xstate.snapshot')).to.equal(true);
  });

  it('tells it nothing more once it is replaced or removed', async () => {
    const { game, seen } = await inspectedLate();
    const later = [];
    game.inspect = (event) => later.push(event.type);
    const { length } = seen;
    await elapse(2000);
    game.inspect = null;
    expect(later.splice(0)).to.include.members(['@xstate.actor', '@xstate.event']);
    await elapse(2000);
    expect([seen.length, later]).to.eql([length, []]);
  });
});
