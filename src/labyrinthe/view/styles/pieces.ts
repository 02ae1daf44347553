import { css } from 'lit';

/** Tiles, treasures and pawns, wherever they stand. */
export const pieceStyles = css`
  .colour-0 {
    --player: #ffcb2b;
  }
  .colour-1 {
    --player: #4b9bff;
  }
  .colour-2 {
    --player: #3fc162;
  }
  .colour-3 {
    --player: #f5554a;
  }
  .tile {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .tile,
  .treasure,
  .figure {
    forced-color-adjust: none;
  }
  .ground {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linejoin: round;
  }
  .brick {
    fill: var(--maze-wall, light-dark(#b5673f, #8a4d33));
  }
  .mortar {
    stroke: #3d1a0b48;
    stroke-width: 2;
  }
  .stone {
    fill: var(--maze-fixed, light-dark(#66788a, #4c5b6b));
  }
  .rivets {
    stroke: #dfe6eb99;
    stroke-width: 8;
    stroke-linecap: round;
  }
  .kerb {
    stroke: #2d160a99;
    stroke-width: 52;
  }
  .floor {
    stroke: var(--maze-floor, light-dark(#ecdcb8, #cdbd9c));
    stroke-width: 45;
  }
  .lit {
    stroke: #fff27a;
  }
  /* Dots say what the colour says, for those who cannot tell the colours apart. */
  .dots {
    stroke: #8a5a00;
    stroke-width: 9;
    stroke-linecap: round;
  }
  .treasure {
    width: var(--medal);
    aspect-ratio: 1;
  }
  .medal {
    vector-effect: non-scaling-stroke;
  }
  .emblem {
    fill: none;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .home .medal {
    fill: var(--player);
  }
  .secret .medal {
    fill: #d8d2c6;
  }
  .tile .treasure {
    position: absolute;
    inset: 25%;
    width: 50%;
  }
  .taken {
    opacity: 0.3;
  }
  .goal-frame::after,
  .wanted .tile::after {
    content: '';
    position: absolute;
    inset: -6%;
    pointer-events: none;
    border: max(3px, 0.8cqw) solid var(--player);
    border-radius: 14%;
    box-shadow:
      0 0 0 1.5px #fff,
      0 0 12px 3px var(--player);
  }
  .wanted.medal,
  .wanted .medal {
    stroke: #2d160a;
    stroke-width: 2;
  }
  .figure {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .halo {
    stroke: #fff;
    stroke-width: 18;
  }
  .shape {
    fill: var(--player);
  }
  .face {
    fill: none;
  }
  .shape,
  .face {
    stroke: #2a1c12;
    stroke-width: 6;
  }
  .eyes {
    stroke: #fff;
    stroke-width: 19;
  }
`;
