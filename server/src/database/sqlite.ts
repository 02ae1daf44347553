import { Kysely, sql, SqliteDialect, type SqliteDatabase } from 'kysely';
import Sqlite from 'libsql';
import { migrate, type Database } from './database.js';
import type { Tables } from './schema.js';

/** Kysely prepares a statement for each query. The server has a few dozen, so they are kept. */
function keepingStatements(sqlite: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => sqlite.close(),
    prepare(text) {
      const statement = statements.get(text) ?? sqlite.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

/** Every move comes this way, so its SQL is written out and prepared once. */
function prepareAdvance(sqlite: Sqlite.Database): Database['advance'] {
  const update = sqlite.prepare(
    'update rooms set seq = ?, state = ?, due_at = ?, changed_at = ? where id = ? and seq = ?',
  );
  const log = sqlite.prepare(
    'insert into actions (room_id, round, ply, actions) values (?, ?, ?, ?)',
  );
  const advance = sqlite.transaction((room: Tables['rooms'], logged: Tables['actions'] | null) => {
    const { id, seq, state, due_at, changed_at } = room;
    const { changes } = update.run([seq, state, due_at, changed_at, id, seq - 1]);
    if (changes && logged) log.run([id, logged.round, logged.ply, logged.actions]);
    return changes > 0;
  });
  return async (room, logged) => advance(room, logged);
}

/** One file serves one process, so there is nobody to tell of a change. */
export async function openSqlite(file: string): Promise<Database> {
  const sqlite = new Sqlite(file);
  // With `synchronous = full`, an acknowledged move is on the disk.
  sqlite.exec(`pragma busy_timeout = 5000; pragma journal_mode = wal;
    pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = fast`);
  const db = new Kysely<Tables>({
    dialect: new SqliteDialect({ database: keepingStatements(sqlite) }),
  });
  try {
    // On SQLite, Kysely takes no lock and opens no transaction for its migrations.
    await sql`begin immediate`.execute(db);
    await migrate(db);
    await sql`commit`.execute(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return { db, advance: prepareAdvance(sqlite), listen: async () => {}, close: () => db.destroy() };
}
