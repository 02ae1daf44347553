const PALETTE: Record<string, string> = {
  k: '#14101f',
  w: '#ffffff',
  s: '#aab4c8',
  y: '#ffd21f',
  o: '#ff8a1f',
  r: '#f0323c',
  p: '#ff8fcf',
  v: '#a45cff',
  b: '#3a8bff',
  c: '#52e8ff',
  g: '#2fbf4f',
  l: '#b6f542',
  n: '#9a5b2e',
};

/**
 * A square sprite as a CSS image. Its rows are split by white space; a letter is a colour of the
 * palette, and a dot is clear. A dark outline sets it off from any ground.
 */
export function imageOf(sprite: string): string {
  const rows = sprite.trim().split(/\s+/);
  const squaresOf = (isWanted: (letter: string) => boolean): string =>
    rows
      .flatMap((row, y) =>
        [...row].map((letter, x) => (isWanted(letter) ? `M${x} ${y}h1v1h-1z` : '')),
      )
      .join('');
  const outline = `<path d="${squaresOf((letter) => letter !== '.')}" stroke="${PALETTE.k}" stroke-width="1.2"/>`;
  const colours = Object.entries(PALETTE)
    .filter(([letter]) => sprite.includes(letter))
    .map(([letter, fill]) => `<path d="${squaresOf((one) => one === letter)}" fill="${fill}"/>`);
  const side = rows.length + 1.2;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.6 -.6 ${side} ${side}" shape-rendering="crispEdges">${outline}${colours.join('')}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}
