// How long a text may be where the smallest box, 320 × 480, leaves it little room.

const ROOM: [keys: RegExp, letters: number][] = [
  // Under an icon of the toolbar.
  [/^(menu|start|pause|resume|quit|sound|undo|redo|hint|new-game\.short|about\.short)$/, 10],
  // In a row of small buttons, or beside a picture.
  [/^(mode\.(tutorial|levels|daily)|rules\.(classic|fair|easy)|(puzzle\.)?(retry|solution))$/, 12],
  [/^(you|sick|target.*|push\.confirm|colour\.\d|treasure\.\d+)$/, 12],
  [/^(stay|(puzzle\.)?next|rules\.\w+\.short|seat\.\w+|stats\.\w+)$/, 22],
  // The two lines under the board.
  [/^(status\.|lesson\.\d|hint\.)/, 90],
];

export const roomFor = (key: string): number =>
  ROOM.find(([keys]) => keys.test(key))?.[1] ?? Infinity;

/** A Chinese, Japanese or Korean character is as wide as two letters, and an accent as none. */
export const widthOf = (text: string): number =>
  text
    .replace(/{\w+}/g, '000')
    .replace(/\p{Mn}/gu, '')
    .replace(/[\u3000-\u9fff\uac00-\ud7af\uff00-\uff60]/g, '00').length;
