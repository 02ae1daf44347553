// The yardstick: Socket.IO echoes a message after one write, with the server's own libraries.
import { createServer } from 'node:http';
import { Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { Server } from 'socket.io';

function dialectFor(address) {
  if (address.startsWith('postgres')) {
    return new PostgresDialect({ pool: new pg.Pool({ connectionString: address }) });
  }
  const database = new Sqlite(address);
  database.exec('pragma journal_mode = wal; pragma synchronous = full');
  return new SqliteDialect({ database });
}

const db = new Kysely({ dialect: dialectFor(process.env.DATABASE_URL) });
await db.schema.createTable('echoes').addColumn('message', 'text').execute();

const http = createServer();
new Server(http, { transports: ['websocket'] }).on('connection', (socket) =>
  socket.on('move', async (message, answer) => {
    await db
      .insertInto('echoes')
      .values({ message: JSON.stringify(message) })
      .execute();
    answer({ ok: true, message });
  }),
);
http.listen(0, '127.0.0.1', () =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${http.address().port}` })),
);
