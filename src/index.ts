// The entry `pond-and-maze`: both elements.
export * from './grenouilloland/index.js';
export * from './labyrinthe/index.js';
export type { Status } from './core/chart.js';
export type { GameError } from './core/result.js';
export type { Messages } from './widget/translate.js';
