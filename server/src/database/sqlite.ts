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

const advance = (
  db: Kysely<Tables>,
  { id, ...row }: Tables['rooms'],
  logged: Tables['actions'] | null,
): Promise<boolean> =>
  db.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable('rooms')
      .set(row)
      .where('id', '=', id)
      .where('seq', '=', row.seq - 1)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows && logged) await transaction.insertInto('actions').values(logged).execute();
    return numUpdatedRows > 0;
  });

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
  return { db, advance: (room, logged) => advance(db, room, logged), listen: async () => {}, close: () => db.destroy() };
}
