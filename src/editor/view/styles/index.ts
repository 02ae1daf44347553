import { frogStyles } from '../../../grenouilloland/view/styles/frog.js';
import { padStyles } from '../../../grenouilloland/view/styles/pads.js';
import { pondStyles } from '../../../grenouilloland/view/styles/pond.js';
import { pieceStyles } from '../../../labyrinthe/view/styles/pieces.js';
import { controls } from '../../../widget/view/styles/controls.js';
import { theme } from '../../../widget/view/styles/theme.js';
import { boardStyles } from './board.js';
import { layoutStyles } from './layout.js';
import { packStyles } from './pack.js';
import { paletteStyles } from './palette.js';
import { panelStyles } from './panels.js';

/** The games' own styles come first, so that a position looks here as it will when played. */
export const editorStyles = [
  [theme, controls, pondStyles, padStyles, frogStyles, pieceStyles],
  [layoutStyles, boardStyles, paletteStyles, panelStyles, packStyles],
];
