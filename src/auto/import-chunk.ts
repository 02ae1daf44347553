// The build puts a copy of this file in each of auto.js's files that calls `import()`, in its place.
// Firefox, and older versions of Chrome, never ask again for an address that has failed once.

const failuresOfChunk = new Map<string, number>();

/** The same path to a server, but a new one to the browser, as are the chunk's own imports. */
const respellFolder = (path: string, count: number): string =>
  path.replace('chunks/', (folder) =>
    folder.replace(/\w/g, (letter, place: number) =>
      (count >> place) & 1 ? `%${letter.charCodeAt(0).toString(16)}` : letter,
    ),
  );

export async function importChunk(path: string): Promise<unknown> {
  const count = failuresOfChunk.get(path) ?? 0;
  try {
    if (count === 0) return await import(path);
    // The new fragment comes first, because it keeps the shared chunks that did arrive.
    return await import(path)
      .catch(() => import(`${path}#${count}`))
      .catch(() => import(respellFolder(path, count)));
  } catch (error) {
    failuresOfChunk.set(path, count + 1);
    throw error;
  }
}
