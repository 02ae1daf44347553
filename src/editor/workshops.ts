import { mazeWorkshop } from './maze/workshop.js';
import { pondWorkshop } from './pond/workshop.js';
import type { GameName, Workshop } from './workshop.js';

export const WORKSHOPS: Record<GameName, Workshop> = {
  labyrinthe: mazeWorkshop,
  grenouilloland: pondWorkshop,
};
