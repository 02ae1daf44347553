// The layout is computed without a browser, so text is set in a monospaced font, whose width is known.

export const TEXT_SIZE = 12;
export const NAME_SIZE = 13;
/** In ems. Common monospaced fonts range from 0.55 to 0.602. */
export const LETTER_WIDTH = 0.605;
export const LINE_HEIGHT = 14;
/** Between a label's edge and its text. */
export const LABEL_PADDING = { x: 4, y: 2 };
/** Between a state's edge and its notes. */
export const NOTE_MARGIN = 4;
export const NAME_HEIGHT = 24;
export const MARKER_RADIUS = 4;
/** Around the whole chart. */
export const BLEED = 4;
