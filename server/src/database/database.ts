import { Migrator, type Kysely } from 'kysely';
import { MIGRATIONS, type Tables } from './schema.js';

export interface Listener {
  /** Some process has brought a room to this sequence number. */
  onChange(id: string, seq: number): void;
  /** Changes may have gone unheard. */
  onGap(): void;
}

/** The little in which SQLite and Postgres differ. */
export interface Database {
  db: Kysely<Tables>;
  /** Tells the other processes of a change, if and when its transaction commits. */
  announce(transaction: Kysely<Tables>, id: string, seq: number): Promise<void>;
  listen(listener: Listener): Promise<void>;
  close(): Promise<void>;
}

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  if (!/previously executed migration .* is missing/.test(String(error))) throw error;
  throw new Error('This database was written by a newer release of the server.', { cause: error });
}
