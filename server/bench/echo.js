// The yardstick: Socket.IO echoes a message after one prepared write, as durable as the server's.
import { createServer } from 'node:http';
import Sqlite from 'libsql';
import pg from 'pg';
import { Server } from 'socket.io';

const CREATE = 'create table echoes (message text)';

async function prepareWrite(address) {
  if (address.startsWith('postgres')) {
    const pool = new pg.Pool({ connectionString: address });
    await pool.query(CREATE);
    const text = 'insert into echoes values ($1)';
    return (message) => pool.query({ name: 'write', text, values: [message] });
  }
  const sqlite = new Sqlite(address);
  sqlite.exec(`pragma journal_mode = wal; pragma synchronous = full; ${CREATE}`);
  const insert = sqlite.prepare('insert into echoes values (?)');
  return (message) => insert.run([message]);
}

const write = await prepareWrite(process.env.DATABASE_URL);

const http = createServer();
new Server(http, { transports: ['websocket'] }).on('connection', (socket) =>
  socket.on('move', async (message, answer) => {
    await write(JSON.stringify(message));
    answer({ ok: true, message });
  }),
);
http.listen(0, '127.0.0.1', () =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${http.address().port}` })),
);
