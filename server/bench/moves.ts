// npm run bench:server -- [postgres]: what a move costs the server's process, beside a bare echo.
// Everything is on loopback, in a database of its own, and it gives up after ten minutes.
import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { PROTOCOL, type MazePlay, type RoomState } from '../../src/core/protocol.js';
import type { Action, View } from '../../src/labyrinthe/core.js';
import { createCluster, removeCluster } from '../test/support/postgres.js';

const MOVES_A_ROUND = 2500;
const ROUNDS = 3;
const IN_FLIGHT = 20;
const BOT_ROOMS = 100;
const deadline = AbortSignal.timeout(10 * 60 * 1000);

type Usage = { cpu: number; memory: number };
type Target = { url: string; usage(): Promise<Usage>; stop(): void };
/** Plays one move in a room. */
type Table = () => Promise<void>;

const folder = mkdtempSync(join(tmpdir(), 'pond-and-maze-'));
const cluster = process.argv[2] === 'postgres' ? await createCluster() : null;
const sockets: Socket[] = [];
const targets: Target[] = [];

async function launch(script: string, name: string): Promise<Target> {
  const child = fork(join(import.meta.dirname, script), {
    execArgv: ['--import', new URL('probe.js', import.meta.url).href],
    env: { PORT: '0', TRUSTED_PROXIES: '1', DATABASE_URL: cluster?.url ?? join(folder, name) },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [line] = await once(createInterface(child.stdout!), 'line', { signal: deadline });
  const usage = async (): Promise<Usage> => (child.send('?'), (await once(child, 'message'))[0]);
  targets.push({ url: JSON.parse(line).url, usage, stop: () => child.kill('SIGKILL') });
  return targets[targets.length - 1];
}

/** Each hundred clients seem to come from an address of their own, to stay within its limits. */
function connect({ url }: Target): Socket {
  const auth = { protocol: PROTOCOL, token: randomBytes(16).toString('hex') };
  const extraHeaders = { 'x-forwarded-for': `192.0.2.${Math.floor(sockets.length / 100)}` };
  sockets.push(io(url, { transports: ['websocket'], forceNew: true, auth, extraHeaders }));
  return sockets[sockets.length - 1];
}

async function ask(socket: Socket, name: string, request: object): Promise<{ room: string }> {
  deadline.throwIfAborted();
  const answer = await socket.timeout(30_000).emitWithAck(name, request);
  if (!answer.ok) throw new Error(answer.error.message);
  return answer;
}

async function openRoom(server: Target): Promise<Table> {
  const game = 'labyrinthe';
  const players = [connect(server), connect(server)];
  let state: RoomState<MazePlay<View, Action>>;
  const { room } = await ask(players[0], 'open', { game, options: { players: 2 } });
  for (const player of players) {
    player.on('state', (next) => (state = state?.seq > next.seq ? state : next));
    await ask(player, 'enter', { room, game });
  }
  await ask(players[1], 'sit', { name: 'Ben' });
  await ask(players[0], 'start', {});
  return async () => {
    const { ply, view } = state.play;
    const walk = { type: 'walk', to: view.players[view.turn].at };
    const action = view.phase === 'push' ? { type: 'push', side: 'N', line: 3 } : walk;
    await ask(players[view.turn], 'move', { round: 0, ply, action });
  };
}

async function openEcho(echo: Target): Promise<Table> {
  const players = [connect(echo), connect(echo)];
  const move = { round: 0, ply: 0, action: { type: 'push', side: 'N', line: 3 } };
  for (const player of players) await ask(player, 'move', move);
  return async () => void (await ask(players.reverse()[0], 'move', move));
}

async function repeat<Outcome>(times: number, work: () => Promise<Outcome>): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let begun = 0;
  const lane = async (): Promise<void> => {
    while (begun++ < times) outcomes.push(await work());
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, lane));
  return outcomes;
}

/** Milliseconds of CPU a move, with the tables taking turns. */
async function measure(target: Target, tables: Table[]): Promise<number> {
  const before = await target.usage();
  await repeat(MOVES_A_ROUND, async () => {
    const table = tables.shift()!;
    await table();
    tables.push(table);
  });
  return ((await target.usage()).cpu - before.cpu) / MOVES_A_ROUND;
}

/** Milliseconds for which a person waits for each answer, while other rooms' bots search. */
async function measureWaits(server: Target): Promise<number[]> {
  const game = 'labyrinthe';
  const options = { size: 13, seats: ['hard', 'hard', 'hard', 'human'] };
  await repeat(BOT_ROOMS, async () => {
    const host = connect(server);
    const { room } = await ask(host, 'open', { game, options, turnTime: 1, speed: 'fast' });
    await ask(host, 'enter', { room, game });
    await ask(host, 'start', {});
  });
  const table = await openRoom(server);
  const waits: number[] = [];
  while (waits.length < 200) {
    await sleep(50);
    const began = performance.now();
    await table();
    waits.push(performance.now() - began);
  }
  return waits;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

try {
  const [server, echo] = [
    await launch('../dist/main.js', 'rooms'),
    await launch('echo.js', 'echo'),
  ];
  const echoes = await repeat(500, () => openEcho(echo));
  const tables: Table[] = [];
  for (const rooms of [500, 5000]) {
    tables.push(...(await repeat(rooms - tables.length, () => openRoom(server))));
    const rounds: number[][] = [];
    // The first round only warms up.
    for (let round = 0; round <= ROUNDS; round++) {
      rounds.push([await measure(server, tables), await measure(echo, echoes)]);
    }
    const [move, bare] = [0, 1].map((side) => median(rounds.slice(1).map((round) => round[side])));
    const { memory } = await server.usage();
    console.log(
      `${rooms} rooms, ${rooms * 2} clients: ${move.toFixed(2)} ms a move, ${bare.toFixed(2)} ms an echo,`,
      `ratio ${(move / bare).toFixed(2)}, ${memory.toFixed(0)} MB`,
    );
  }
  const waits = await measureWaits(server);
  console.log(
    `Beside ${BOT_ROOMS} rooms of hard bots: a move is answered in ${median(waits).toFixed(0)} ms,`,
    `at worst ${Math.max(...waits).toFixed(0)} ms`,
  );
} finally {
  for (const socket of sockets) socket.close();
  for (const target of targets) target.stop();
  if (cluster) await removeCluster(cluster);
  rmSync(folder, { recursive: true, force: true });
}
