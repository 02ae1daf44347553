// The server's pages: its health, the embed files, and a play.html that knows its server.
import { existsSync } from 'node:fs';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { sql } from 'kysely';
import type { Database } from './database/database.js';

/** `files` is the folder of the embed files. */
export function createSite({ db }: Database, files: string): Hono {
  const site = new Hono();
  site.get('/health', (context) =>
    sql`select 1`.execute(db).then(
      () => context.text('ok'),
      () => context.text('The database does not answer.', 503),
    ),
  );
  site.get('/', (context) => context.redirect('play.html?game=labyrinthe'));
  // Modules are fetched with CORS, and these files are public.
  site.use(cors(), compress());
  if (existsSync(files)) site.get('*', serveStatic({ root: files }));
  return site;
}
