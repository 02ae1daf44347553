import { createHash, randomBytes } from 'node:crypto';

/** 128 random bits, in letters that survive any link. */
export const randomId = (): string => randomBytes(16).toString('hex');

export const isId = (text: string): boolean => /^[0-9a-f]{32}$/.test(text);

/** A token is random and long, so a plain hash is enough to keep it from a stolen database. */
export const hash = (text: string): string => createHash('sha256').update(text).digest('base64url');
