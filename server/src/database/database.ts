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
  /**
   * Stores a room's next row with its new actions, and tells the other processes: all of it or none.
   * It gives `false` if someone else has taken that `seq` first.
   */
  advance(room: Tables['rooms'], logged: Tables['actions'] | null): Promise<boolean>;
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
