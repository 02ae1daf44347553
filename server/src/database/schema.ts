// The schema is a stored format: a released migration is never edited, only followed by another.
// Moments are milliseconds since 1970, held as doubles, which both databases give back as numbers.
import type { Kysely, Migration } from 'kysely';

export interface Tables {
  /** `state` is a `Room` as JSON. `due_at` is when the server itself must next act in it. */
  rooms: { id: string; seq: number; state: string; due_at: number | null; changed_at: number };
  /** Each row holds the maze actions of one change, as JSON, from the one numbered `ply` on. */
  actions: { room_id: string; round: number; ply: number; actions: string };
  /** The running servers. The players of one that falls silent are away. */
  processes: { id: string; seen_at: number };
  /** `daily` stands for a date and a first position. `score` is `null` for a game that was lost. */
  results: {
    daily: string;
    player: string;
    /** `null` if none was given, and empty once the owner has removed it. */
    name: string | null;
    score: number | null;
    assisted: number;
    created_at: number;
  };
}

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('due_at', 'double precision')
    .addColumn('changed_at', 'double precision', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createIndex('rooms_due')
    .on('rooms')
    .column('due_at')
    .where('due_at', 'is not', null)
    .execute();
  await schema
    .createTable('actions')
    .addColumn('room_id', 'text', (column) =>
      column.notNull().references('rooms.id').onDelete('cascade'),
    )
    .addColumn('round', 'integer', (column) => column.notNull())
    .addColumn('ply', 'integer', (column) => column.notNull())
    .addColumn('actions', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('actions_key', ['room_id', 'round', 'ply'])
    .execute();
  await schema
    .createTable('processes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('seen_at', 'double precision', (column) => column.notNull())
    .execute();
  await schema
    .createTable('results')
    .addColumn('daily', 'text', (column) => column.notNull())
    .addColumn('player', 'text', (column) => column.notNull())
    .addColumn('name', 'text')
    .addColumn('score', 'double precision')
    .addColumn('assisted', 'integer', (column) => column.notNull())
    .addColumn('created_at', 'double precision', (column) => column.notNull())
    .addPrimaryKeyConstraint('results_key', ['daily', 'player'])
    .execute();
}

export const MIGRATIONS: Record<string, Migration> = { '001-tables': { up: createTables } };
