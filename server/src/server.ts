import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Server } from 'socket.io';
import { startChores } from './chores.js';
import type { Config } from './config.js';
import { serve } from './connection.js';
import { openDatabase } from './database/open.js';
import { Door } from './door.js';
import type { Log } from './log.js';
import { Bots } from './rooms/bots.js';
import { Rooms } from './rooms/rooms.js';
import { RoomStore } from './rooms/store.js';
import { createSite } from './site.js';

export interface RunningServer {
  url: string;
  /** Sends the players elsewhere, finishes the work in hand and closes the database. */
  stop(): Promise<void>;
}

/** `files` is the folder of the embed files. */
export async function startServer(config: Config, files: string, log: Log): Promise<RunningServer> {
  const { limits, showsNames } = config;
  const database = await openDatabase(config.database, log);
  const store = new RoomStore(database);
  const rooms = new Rooms(store, log);
  const door = new Door(config);
  const services = { database, store, rooms, bots: new Bots(), door, limits, showsNames, log };

  const http = createServer(getRequestListener(createSite(database, files).fetch));
  const io = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: 5000,
    // A phone that has gone to sleep shows as away within twenty seconds.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest: (request, answer) => answer(null, door.count(request)),
  });
  // A refusal here, unlike one of the WebSocket itself, reaches the page with its reason.
  io.use((socket, next) => {
    const admitted = door.admit(socket.request, socket.handshake.auth);
    if (admitted.ok) {
      socket.data = admitted.player;
      return next();
    }
    log('connection-refused', { code: admitted.error.code, ...admitted.error.values });
    next(Object.assign(new Error(admitted.error.message), { data: admitted.error }));
  });
  io.on('connection', (socket) => serve(socket, socket.data, services));

  await database.listen({
    onChange: (id, seq) => rooms.hear(id, seq),
    onGap: () => rooms.doubtAll(),
  });
  const stopChores = startChores(services);

  async function stop(): Promise<void> {
    const closing = io.close();
    http.closeAllConnections();
    await Promise.all([closing, stopChores()]);
    await rooms.settle();
    await database.close();
  }

  try {
    await once(http.listen(config.port, config.host), 'listening');
  } catch (error) {
    await stop();
    throw error;
  }
  const { address, family, port } = http.address() as AddressInfo;
  return { url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`, stop };
}
