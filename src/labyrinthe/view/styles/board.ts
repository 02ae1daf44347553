import { css } from 'lit';

export const boardStyles = css`
  .table {
    position: absolute;
    inset: 0;
    border-radius: var(--radius);
    background: var(--maze-frame, light-dark(#35523f, #16211c));
    box-shadow:
      inset 0 0 0 2px #fff2,
      inset 0 0 5cqw #0005;
    forced-color-adjust: none;
    --rim: max(25px, 6.6cqw);
    --focus: #fff;
  }
  .maze {
    position: absolute;
    inset: var(--rim);
    display: grid;
    grid-template: repeat(var(--size), minmax(0, 1fr)) / repeat(var(--size), minmax(0, 1fr));
    border-radius: 3px;
    background: #22150c;
  }
  .cell {
    position: relative;
    cursor: default;
  }
  .cell[data-wanted] {
    z-index: 1;
  }
  .cell:focus-visible {
    z-index: 2;
    box-shadow: 0 0 0 6px #000;
  }
  [data-walking] [data-lit] {
    cursor: pointer;
  }
  /* In place of the dot that the treasure hides. */
  [data-lit] .treasure {
    outline: 2px dotted #5c3c00;
    outline-offset: 2px;
  }
  @media (hover: hover) {
    [data-walking] [data-lit]:hover {
      border-radius: 7%;
      background: #fff5;
    }
  }
  .line {
    position: absolute;
    inset: 0;
    will-change: transform;
  }
  .line,
  .ground {
    pointer-events: none;
  }
  /* A previewed line stops 14% of a square short, which is 2% of the board. */
  .line[data-sliding] {
    translate: calc(var(--across) * 2%) calc(var(--down) * 2%);
  }
  .layer [data-sliding] {
    margin: calc(var(--down) * 2%) 0 0 calc(var(--across) * 2%);
  }
  .cell[data-sliding]::after {
    translate: calc(var(--across) * 14%) calc(var(--down) * 14%);
  }
  .layer {
    position: absolute;
    inset: 0;
    z-index: 3;
    pointer-events: none;
  }
  .treasures {
    z-index: auto;
  }
  .layer > * {
    position: absolute;
    width: calc(100% / var(--size));
    aspect-ratio: 1;
  }
  /* On the square's outer corner, where no pawn, treasure or corridor can hide it. */
  .base .home {
    margin: 20%;
    translate: var(--outwards);
    --medal: 60%;
    --outwards: -85% -85%;
  }
  .base.colour-1 .home {
    --outwards: 85% -85%;
  }
  .base.colour-2 .home {
    --outwards: 85% 85%;
  }
  .base.colour-3 .home {
    --outwards: -85% 85%;
  }
  .pawn .figure {
    position: absolute;
    inset: 0;
    width: 58%;
    margin: auto;
  }
  .pawn[data-active] {
    z-index: 1;
  }
  .pawn[data-active] .figure {
    width: 68%;
  }
  .pawn[data-shared] .figure {
    width: 47%;
  }
  [data-shared][data-corner='0'] .figure {
    margin: 3% auto auto 3%;
  }
  [data-shared][data-corner='1'] .figure {
    margin: 3% 3% auto auto;
  }
  [data-shared][data-corner='2'] .figure {
    margin: auto 3% 3% auto;
  }
  [data-shared][data-corner='3'] .figure {
    margin: auto auto 3% 3%;
  }
  .flag {
    z-index: 2;
    border: 3px dashed #fff;
    border-radius: 14%;
    box-shadow: 0 0 0 2px #5b21b6;
  }
  .flag .icon {
    width: 60%;
    height: 60%;
    margin: -18% 0 0 48%;
    fill: #a855f7;
    stroke: #fff;
  }
  .arrows {
    --track: var(--rim) repeat(7, minmax(0, 1fr)) var(--rim);
    display: grid;
    grid-template: var(--track) / var(--track);
    height: 100%;
  }
  .arrow {
    position: relative;
    display: grid;
    place-content: center;
    border-radius: 8px;
    outline-offset: -3px;
    color: #ffd45e;
  }
  .arrow .icon {
    width: calc(var(--rim) * 0.95);
    height: auto;
    fill: currentColor;
    rotate: var(--turn);
    pointer-events: none;
  }
  [data-side='E'] {
    --turn: 90deg;
  }
  [data-side='S'] {
    --turn: 180deg;
  }
  [data-side='W'] {
    --turn: 270deg;
  }
  .arrow[aria-disabled] {
    cursor: default;
  }
  .arrow[aria-disabled]:not([data-last], [data-forbidden]) {
    opacity: 0.3;
  }
  .arrow[data-last] {
    background: #fff3;
    box-shadow: inset 0 0 0 1.5px #fff9;
  }
  .arrow[data-aimed] {
    color: #fff;
  }
  .arrow[data-forbidden] .icon {
    fill: none;
    stroke: #ff9c8f;
  }
  .arrow[data-hinted] {
    z-index: 4;
  }
  .arrow .tile {
    inset: 50%;
    width: calc(var(--rim) * 1.15);
    height: calc(var(--rim) * 1.15);
    translate: -50% -50%;
    border-radius: 7%;
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 5px #a855f7;
  }
  /* A dragged tile hides a small arrow, so each catches more, but never over its neighbours. */
  [data-dropping] .arrow::before {
    content: '';
    position: absolute;
    inset: -5cqw 0;
    z-index: 4;
  }
  [data-dropping] .arrow:is([data-side='E'], [data-side='W'])::before {
    inset: 0 -5cqw;
  }
`;
