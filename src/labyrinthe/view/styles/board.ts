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
    border-radius: 3px;
    background: #22150c;
  }
  .maze:focus-visible {
    box-shadow: 0 0 0 3px var(--focus);
  }
  .cells {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(7, minmax(0, 1fr)) / repeat(7, minmax(0, 1fr));
    contain: size layout;
  }
  .cell {
    cursor: default;
  }
  .cell:focus-visible {
    z-index: 2;
    box-shadow: 0 0 0 6px #000;
  }
  /* Clear of the frame that lies over this square. */
  .cell[part~='target']:focus-visible {
    outline-offset: 7px;
    box-shadow: 0 0 0 12px #000;
  }
  [data-walkable] {
    cursor: pointer;
  }
  @media (hover: hover) {
    [data-walkable]:hover {
      border-radius: 7%;
      background: #fff5;
    }
  }
  .tiles {
    position: absolute;
    inset: 0;
    contain: size layout;
    pointer-events: none;
  }
  .layer {
    position: absolute;
    inset: 0;
    z-index: 3;
    contain: size layout;
    pointer-events: none;
  }
  .tiles > .tile,
  .layer > * {
    position: absolute;
    width: calc(100% / 7);
    height: calc(100% / 7);
  }
  /* On the square's outer corner, where no pawn, treasure or corridor can hide it. */
  .layer .home {
    width: calc(60% / 7);
    height: auto;
    margin: calc(-31% / 7);
  }
  .layer :is(.colour-1, .colour-2).home {
    right: 0;
  }
  .layer :is(.colour-2, .colour-3).home {
    bottom: 0;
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
  .pawn[data-active]:not([data-shared]) .figure {
    scale: 1.17;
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
    display: grid;
    place-content: center;
    border-radius: 8px;
    outline-offset: -3px;
    color: #ffd45e;
    cursor: default;
  }
  .arrow .icon {
    width: calc(var(--rim) * 0.95);
    height: auto;
    fill: currentColor;
    pointer-events: none;
  }
  /* Dimmed as one, so that no arrow has to be styled again. */
  .arrows[aria-disabled] {
    opacity: 0.35;
  }
  .arrow[data-last] {
    background: #fff3;
    box-shadow: inset 0 0 0 1.5px #fff9;
  }
  .arrows[aria-disabled] [data-last] {
    background: #fff8;
    box-shadow: inset 0 0 0 2px #fff;
  }
  .arrow[data-aimed] {
    cursor: pointer;
    color: #fff;
  }
  .arrow[data-forbidden] .icon {
    fill: none;
    stroke: #ff9c8f;
  }
  [data-dropping] .arrow,
  .arrow[data-hinted] {
    position: relative;
    z-index: 4;
  }
  .arrow .tile {
    inset: 50%;
    width: calc(var(--rim) * 1.15 - 2px);
    height: calc(var(--rim) * 1.15 - 2px);
    translate: -50% -50%;
    border-radius: 7%;
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 4px #a855f7;
  }
  /* A dragged tile hides a small arrow, so each catches more, but never over its neighbours. */
  [data-dropping] .arrow::before {
    content: '';
    position: absolute;
    inset: -5cqw 0;
  }
  [data-dropping] .arrow:is([data-side='E'], [data-side='W'])::before {
    inset: 0 -5cqw;
  }
`;
