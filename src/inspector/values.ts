// Contexts are plain data that is never mutated, so a part that is the same object has not changed.

export interface Change {
  path: string[];
  before: unknown;
  after: unknown;
}

export const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** A square such as `[2, 3]` reads better whole than number by number. */
export const isShortList = (value: unknown): boolean =>
  Array.isArray(value) && value.length <= 2 && !value.some(isBranch);

function compare(before: unknown, after: unknown, path: string[]): Change[] {
  if (Object.is(before, after)) return [];
  if (!isBranch(before) || !isBranch(after) || Array.isArray(before) !== Array.isArray(after)) {
    return [{ path, before, after }];
  }
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const changes = keys.flatMap((key) => compare(before[key], after[key], [...path, key]));
  const isWhole = changes.length > 0 && isShortList(before) && isShortList(after);
  return isWhole ? [{ path, before, after }] : changes;
}

/** Shallowest first, so that the frog's life comes before the age of every pad. */
export const listChanges = (before: unknown, after: unknown): Change[] =>
  compare(before, after, []).sort((a, b) => a.path.length - b.path.length);

/** A value on one line. It reads only as much as it shows, however large the value is. */
export function preview(value: unknown, room = 48): string {
  if (!isBranch(value)) {
    if (typeof value !== 'string') return String(value);
    return JSON.stringify(value.length > room ? `${value.slice(0, room)}…` : value);
  }
  const isList = Array.isArray(value);
  const parts: string[] = [];
  let left = room - 2;
  for (const key in value) {
    const name = isList ? '' : `${key}: `;
    if (left <= name.length) {
      parts.push('…');
      break;
    }
    const part = name + preview(value[key], left - name.length);
    parts.push(part);
    left -= part.length + 2;
  }
  return isList ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`;
}
