import { isPostgres } from '../config.js';
import type { Log } from '../log.js';
import type { Database } from './database.js';
import { openPostgres } from './postgres.js';
import { openSqlite } from './sqlite.js';

/** Opens a file or a `postgres://` address, and brings its schema up to date. */
export const openDatabase = (address: string, log: Log): Promise<Database> =>
  isPostgres(address) ? openPostgres(address, log) : openSqlite(address.replace(/^file:/, ''));
