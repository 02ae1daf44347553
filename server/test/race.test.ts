import { expect, it, onTestFinished, vi } from 'vitest';
import { apply, newGame } from '../../src/grenouilloland/core.js';
import { parseTrail } from '../../src/grenouilloland/rules/trail.js';
import { codeOf, connect, eventually, seatPlayers } from './support/clients.js';
import { serve } from './support/servers.js';

const OPTIONS = { size: 5, rules: 'fair' };
const RACE = { game: 'grenouilloland', options: OPTIONS, seed: 'pike' };

const after = (trail) =>
  parseTrail(trail).reduce(
    (game, action) => apply(game, action).game ?? game,
    newGame({ ...OPTIONS, seed: 'pike' }),
  );
const ROUTE = ['NNNNEEEE', 'EEEENNNN'].find((trail) => after(trail).outcome === 'won');

/** Starts a race, with a hand on the server's clock. */
async function startRace(frogs) {
  const { url } = await serve();
  const { players } = await seatPlayers(Array(frogs).fill(url), RACE);
  expect(players[0].state.play.seed).toBeNull();
  await players[0].must('start');
  const { startAt, seed } = players[0].state.play;
  expect(seed).toBe('pike');
  const clock = vi.spyOn(Date, 'now');
  onTestFinished(() => clock.mockRestore());
  return { players, at: (seconds) => clock.mockReturnValue(startAt + seconds * 1000) };
}

const run = (player, trail, from = player.state.play.trail.length) =>
  player.ask('run', { round: 0, from, trail });

const hop = async (player, trail) => expect(await run(player, trail)).toEqual({ ok: true });

it('works out each result from the hops, and ranks those who arrive', async () => {
  const { players, at } = await startRace(3);
  const [ada, ben, cy] = players;
  at(1.5);
  await hop(ada, `${ROUTE.slice(0, 7)}t${ROUTE[7]}`);
  await hop(ben, ROUTE.slice(0, 1));
  await eventually(() => cy.state.play.racers[1].at.join() === after(ROUTE[0]).frog.at.join());
  await hop(ben, ROUTE.slice(1));
  expect(ben.state.phase).toBe('playing');
  await hop(cy, ROUTE[0] + ROUTE[7]);
  const { life } = after(ROUTE).frog;
  expect(cy.state.phase).toBe('over');
  expect(cy.state.play.racers).toMatchObject([
    { outcome: 'won', life, secondsLeft: 59, rank: 2 },
    { outcome: 'won', life, secondsLeft: 60, rank: 1 },
    { outcome: 'eaten', rank: null },
    null,
  ]);
});

it('refuses hops that do not fit the time, or that no hand could make', async () => {
  const { players, at } = await startRace(2);
  const [ada] = players;
  at(-2);
  expect(await codeOf(run(ada, 'N'))).toBe('race-timing');
  at(0.2);
  expect(await codeOf(run(ada, 'tt'))).toBe('race-timing');
  expect(await codeOf(run(ada, 'NS'.repeat(8)))).toBe('race-too-fast');
  expect(await codeOf(run(ada, 'S'))).toBe('off-pond');
  at(7);
  expect(await codeOf(run(ada, ROUTE))).toBe('race-timing');
  expect(ada.state.play.trail).toBe('');
  expect(await run(ada, 't'.repeat(7))).toEqual({ ok: true });
  expect(await codeOf(run(ada, 't', 0))).toBe('stale');
});

it('ends when time is up, whoever has gone silent', async () => {
  const { players, at } = await startRace(2);
  at(66);
  await eventually(() => players[0].state.phase === 'over');
  expect(players[0].state.play.racers[1].outcome).toBe('timeout');
});

it('is only played under rules that let no life be farmed', async () => {
  const client = await connect((await serve()).url);
  for (const rules of ['classic', 'still']) {
    expect(await codeOf(client.ask('open', { ...RACE, options: { rules } }))).toBe('race-rules');
  }
});
