/** Strokes on a 24 × 24 grid. */
export const EDITOR_ICONS = {
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  dice: 'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  zoom: 'M10.5 4a6.5 6.5 0 1 0 .1 0M15.5 15.5 21 21M8 10.5h5M10.5 8v5',
  eraser: 'M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M11 20h9',
  plus: 'M12 3a9 9 0 1 0 .1 0M12 8v8M8 12h8',
  up: 'M12 20V5M6 11l6-6 6 6',
  down: 'M12 4v15M6 13l6 6 6-6',
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  tick: 'M5 13l5 5 9-11',
  cross: 'M7 7l10 10M17 7 7 17',
  alert: 'M12 5v9M12 19v.1',
  query: 'M8 8c1-5 9-4 8 1 0 2-4 2-4 6M12 20v.1',
  spinner: 'M12 4a8 8 0 1 1-8 8',
};
