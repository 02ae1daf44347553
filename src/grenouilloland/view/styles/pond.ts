import { css } from 'lit';

export const pondStyles = css`
  .stage {
    border-radius: calc(var(--radius) * 1.6);
    background: var(--pond-bank, light-dark(#9cc766, #38603a));
    box-shadow: inset 0 0 0 2px #23401f30;
  }
  .pond {
    position: absolute;
    inset: 2.2cqw;
    contain: size layout;
    border-radius: var(--radius);
    background:
      radial-gradient(circle at 35% 30%, #fff3, #0000 55%, #02304a38),
      var(--pond-water, light-dark(#58b7cc, #17566b));
    box-shadow:
      inset 0 0 3cqw #06384d55,
      0 0 0 0.7cqw light-dark(#efdfa8, #8a8560);
    forced-color-adjust: none;
    --cell: calc(100% / var(--size));
  }
  .pond:focus-visible {
    box-shadow:
      inset 0 0 3cqw #06384d55,
      0 0 0 1px #fff,
      0 0 0 5px var(--focus);
  }
  /* The rows keep this between games, under an overlay: changing it repaints every square. */
  .pond:not([data-on-show]) .row {
    touch-action: none;
  }
  .stage .overlay {
    pointer-events: inherit;
  }
  .water,
  .layer,
  .pond::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }
  .water {
    fill: none;
    stroke: #fff5;
    stroke-width: 0.5;
    stroke-linecap: round;
  }
  .reeds {
    stroke: light-dark(#3c7a3c, #5f9a55);
    stroke-width: 0.7;
  }
  .cattails {
    stroke: #8a5a33;
    stroke-width: 1.8;
  }
  .layer {
    contain: strict;
  }
  .pond::after {
    content: '';
    opacity: 0;
  }
  .pond[data-urgent]::after {
    box-shadow: inset 0 0 7cqw 1cqw #e8372a;
    opacity: 0.6;
    animation: throb 1s infinite;
  }
  .pond[data-night]::after {
    background: #0b1440;
    opacity: 0.55;
    transition: opacity 0.9s;
  }
  [data-covered] > :not(.water) {
    visibility: hidden;
  }
  .row {
    display: flex;
    height: var(--cell);
    contain: strict;
  }
  .cell {
    position: relative;
    flex: 1;
    border-radius: 25%;
    outline-offset: -3px;
    cursor: default;
  }
  .pond:not([data-on-show]) .cell:has(.pad) {
    cursor: pointer;
  }
  .pad {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .cell .pad {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  /* On a drawing, Chromium animates transform off the main thread, but not scale or rotate. */
  [data-age='1'] {
    transform: scale(0.81);
    transition: transform 0.25s;
  }
  [data-age='2'] {
    transform: scale(0.63);
  }
  [data-status='running'] [data-age='2'] {
    animation: tremble 0.11s infinite alternate;
  }
  .plain,
  .immortal {
    color: #3f9e4d;
    stroke: #1f6234;
  }
  .immortal {
    color: #2c8549;
  }
  .poison {
    color: #f6d443;
    stroke: #8d6c0c;
  }
  .food {
    color: #f79ac4;
    stroke: #a83c72;
  }
  .red {
    color: #d6362d;
    stroke: #7d1717;
  }
  .shade {
    fill: #04324540;
    stroke: none;
  }
  .leaf {
    fill: currentColor;
    stroke-width: 3;
  }
  .veins {
    stroke: #fff4;
    stroke-width: 2.5;
  }
  .mark {
    fill: #fff;
    stroke-width: 3;
  }
  .immortal .mark {
    fill: #ffe9a0;
  }
  .poison .mark {
    fill: #5b2d82;
    stroke: #fff6c8;
  }
  .red .mark {
    fill: none;
    stroke: #fff;
    stroke-width: 8;
  }
  .flower {
    stroke: #b84f82;
    stroke-width: 1.8;
  }
  .sunk,
  .float {
    width: var(--cell);
    height: var(--cell);
    border-radius: 50%;
  }
  .sunk {
    background: currentColor;
  }
  .float {
    display: grid;
    place-content: center;
    color: #fff;
    font-size: 6.5cqw;
    font-style: normal;
    font-weight: 900;
    text-shadow:
      0 0 3px #000,
      0 2px 1px #000a;
  }
  @keyframes tremble {
    from {
      transform: scale(0.63) rotate(-7deg);
    }
    to {
      transform: scale(0.63) rotate(7deg);
    }
  }
  @keyframes throb {
    50% {
      opacity: 1;
    }
  }
`;
