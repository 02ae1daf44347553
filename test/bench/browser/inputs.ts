import { range } from '../../../src/core/grid.js';
import { newGame } from '../../../src/grenouilloland/core.js';
import type {} from '../../../src/index.js';
import { median, ratioRow, type Lab, type Row } from './lab.js';

const ROUNDS = 5;
const INPUTS = 20;

/** A pond where the frog can hop on and off the start for the whole minute. */
export function endlessPond(size: number): string {
  const isSafe = (seed: string): boolean =>
    newGame({ seed, size, rules: 'easy' }).pond[size - 2][0]?.kind === 'plain';
  const seed = range(100).map(String).find(isSafe);
  return `<grenouillo-land size="${size}" rules="easy" seed="${seed}"></grenouillo-land>`;
}

/** Four hops a second, with the clock running. */
export async function hopToAndFro(count: number): Promise<number[]> {
  const pond = document.querySelector('grenouillo-land')!;
  // The browser does not report the task that a script from outside runs in.
  await probes.sleep(0);
  pond.start();
  await probes.sleep(400);
  const board = pond.shadowRoot!.querySelector<HTMLElement>('[part~=board]')!;
  board.focus();
  const times = [];
  while (times.length < count && pond.status === 'running') {
    const key: string = times.length % 2 ? 'ArrowDown' : 'ArrowUp';
    const [row] = pond.view.frog.at;
    const press = new KeyboardEvent('keydown', { key, bubbles: true });
    times.push(await probes.respond(() => board.dispatchEvent(press)));
    if (pond.view.frog.at[0] === row) throw new Error('The frog did not hop.');
    await probes.sleep(230);
  }
  return times;
}

async function pushInTurn(count: number): Promise<number[]> {
  const maze = document.querySelector('labyrinthe-game')!;
  const arrows = ['N1', 'W3', 'S5', 'E1', 'N3', 'W5'];
  const times = [];
  while (times.length < count) {
    await probes.sleep(750);
    const name: string = arrows[times.length % arrows.length];
    const arrow = maze.shadowRoot!.querySelector<HTMLElement>(`[part~=arrow-${name}]`)!;
    const { turnsPlayed } = maze.view;
    arrow.focus();
    // As a finger's tap: the arrow has the focus, but no preview has done any of the work.
    arrow.dispatchEvent(new PointerEvent('pointerout', { bubbles: true }));
    await probes.frame();
    times.push(await probes.respond(() => arrow.click()));
    if (maze.view.phase === 'move') maze.play({ type: 'end' });
    if (maze.view.turnsPlayed === turnsPlayed) throw new Error('The push was not made.');
  }
  return times;
}

async function moveKnight(count: number): Promise<number[]> {
  const board = document.querySelector('chess-board') as Element & { move(move: string): void };
  const times = [];
  while (times.length < count) {
    await probes.sleep(400);
    const move: string = times.length % 2 ? 'f3-g1' : 'g1-f3';
    times.push(await probes.respond(() => board.move(move)));
  }
  return times;
}

const MAZE = '<labyrinthe-game seats="human human human human" seed="bench" autostart>';

export async function measureInputs(lab: Lab): Promise<Row[]> {
  const subjects = [
    ['<chess-board position="start"></chess-board>', moveKnight],
    [endlessPond(5), hopToAndFro],
    [endlessPond(20), hopToAndFro],
    [MAZE, pushInTurn],
  ] as const;
  const samples = subjects.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [markup, play]] of subjects.entries()) {
      const times = await lab.visit(markup, async (page) => {
        await page.evaluate(() => probes.load(document.body.children[0].localName));
        return page.evaluate(play, INPUTS);
      });
      samples[index].push(...times);
    }
  }
  const [peer, smallHop, largeHop, push] = samples.map(median);
  return [
    ratioRow('A hop at N = 5, beside the peer’s move', smallHop, peer, 1),
    ratioRow('A push, beside the peer’s move', push, peer, 2),
    ratioRow('A hop at N = 20, beside one at N = 5', largeHop, smallHop, 2),
  ];
}
