// Processes hear of each other's changes by NOTIFY. It is sent inside the change's transaction, so
// a process that dies just after a commit cannot leave the others untold.
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { describeError, type Log } from '../log.js';
import { migrate, type Database, type Listener } from './database.js';
import type { Tables } from './schema.js';

const CHANNEL = 'pond_and_maze';
const RETRY_DELAY = 500;

/** As one statement, a move takes one round trip in place of five. */
const ADVANCE = `
  with moved as (
    update rooms set seq = $2, state = $3, due_at = $4, changed_at = $5
    where id = $1 and seq = $2 - 1
    returning id, seq
  ), logged as (
    insert into actions (room_id, round, ply, actions)
    select id, $6::integer, $7::integer, $8::text from moved where $8::text is not null
  )
  select pg_notify('${CHANNEL}', id || ' ' || seq) from moved`;

/** Listens for good, through restarts of the database. Returns the way to stop. */
async function keepListening(
  config: pg.ClientConfig,
  { onChange, onGap }: Listener,
  log: Log,
): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function connect(): Promise<void> {
    const fresh = (client = new pg.Client(config));
    fresh.on('error', (error) => log('database-lost', { error: describeError(error) }));
    fresh.on('notification', ({ payload = '' }) => {
      const [id, seq] = payload.split(' ');
      onChange(id, Number(seq));
    });
    fresh.once('end', () => {
      if (!isStopped) retry = setTimeout(connect, RETRY_DELAY);
    });
    try {
      await fresh.connect();
      await fresh.query(`listen ${CHANNEL}`);
      onGap();
    } catch {
      await fresh.end();
    }
  }

  await connect();
  return () => {
    isStopped = true;
    clearTimeout(retry);
    return client.end();
  };
}

export async function openPostgres(connectionString: string, log: Log): Promise<Database> {
  const config = {
    connectionString,
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = new pg.Pool(config);
  // An `error` with no listener ends the process. A query that it cuts short fails by itself.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }

  let stopListening = async (): Promise<void> => {};
  return {
    db,
    async advance({ id, seq, state, due_at, changed_at }, logged) {
      const values = [
        id,
        seq,
        state,
        due_at,
        changed_at,
        logged?.round,
        logged?.ply,
        logged?.actions,
      ];
      return (await pool.query({ name: 'advance', text: ADVANCE, values })).rowCount === 1;
    },
    async listen(listener) {
      stopListening = await keepListening(config, listener, log);
    },
    async close() {
      await stopListening();
      await db.destroy();
    },
  };
}
