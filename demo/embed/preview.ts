import { TAGS, type GameName, type Site } from '../site.js';

/** One element for as long as the game is the same, so that a new colour does not restart it. */
export function createPreview(
  game: GameName,
): (attributes: Map<string, string>, site: Site) => HTMLElement {
  const element: HTMLElement = document.createElement(TAGS[game]);
  let shown = new Map<string, string>();

  return (attributes, site) => {
    const wanted = new Map([['theme', site.theme], ...attributes]);
    // Trying a key should not leave saves in the visitor's storage.
    wanted.delete('persist');
    for (const name of shown.keys()) if (!wanted.has(name)) element.removeAttribute(name);
    for (const [name, value] of wanted) {
      if (value === shown.get(name)) continue;
      if (name === 'style') element.style.cssText = value;
      else element.setAttribute(name, value);
    }
    shown = wanted;
    return element;
  };
}
