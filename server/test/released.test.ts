// Every later release must open these databases. Never edit one: add another beside it.
import { readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { expect, it } from 'vitest';
import { parseRecord } from '../../src/labyrinthe/core.js';
import { connect, eventually, playToEnd } from './support/clients.js';
import { newDatabase, postgres, serve } from './support/servers.js';

const read = (name) => readFileSync(new URL(`databases/${name}`, import.meta.url), 'utf8');

it.skipIf(postgres).each(['schema-1'])('plays on in a room of %s', async (name) => {
  const file = await newDatabase();
  const old = new Sqlite(file);
  old.exec(read(`${name}.sql`));
  old.close();
  const { room, seats } = JSON.parse(read(`${name}.json`));
  const { url } = await serve({ DATABASE_URL: file, limits: { keptFor: Date.now() } });

  const players = await Promise.all(seats.map(({ token }) => connect(url, { token })));
  for (const [seat, player] of players.entries()) {
    await player.enter(room);
    await eventually(() => player.state);
    expect([player.state.seat, player.state.play.view]).toEqual([seat, seats[seat].view]);
  }
  await playToEnd(players);
  const { record, view } = players[0].state.play;
  expect(parseRecord(record).game.board).toEqual(view.board);
});
