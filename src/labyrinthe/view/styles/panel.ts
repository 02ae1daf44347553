import { css } from 'lit';

export const panelStyles = css`
  /* On a phone the spare lies under the board, near the thumb. */
  @container (width < 600px) {
    .layout {
      grid-template-areas: 'commands' 'status' 'stage' 'hud' 'panel';
    }
  }
  .hand {
    display: flex;
    align-items: center;
    gap: 0;
    padding: 6px 8px 6px 2px;
  }
  .hand .tool {
    flex: 0 0 clamp(30px, 9cqw, 38px);
    height: 56px;
  }
  .spare {
    position: relative;
    z-index: 2;
    flex: none;
    width: clamp(60px, 19cqw, 80px);
    aspect-ratio: 1;
    border-radius: 8%;
    background: #8883;
    outline-offset: 3px;
    cursor: default;
    touch-action: none;
  }
  .spare:not([aria-disabled]):hover {
    cursor: grab;
  }
  [data-dragged] .tile {
    translate: var(--drag);
    scale: 0.7;
    opacity: 0.85;
  }
  .task {
    isolation: isolate;
    display: grid;
    flex: 1;
    grid-template: 40px minmax(34px, auto) / minmax(0, 1fr);
    gap: 3px;
    min-width: 0;
    margin-left: 4px;
  }
  .task .button {
    min-height: 34px;
    padding: 0 4px;
    overflow: hidden;
    line-height: 1.1;
  }
  [part~='stay']:not([aria-disabled]) {
    border-color: var(--accent);
  }
  .goal {
    display: flex;
    align-items: center;
    gap: 8px;
    line-height: 1.15;
    --medal: 36px;
  }
  .goal > :last-child {
    min-width: 0;
  }
  .goal b,
  .who {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .players {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr));
    gap: 5px;
  }
  .player {
    grid-template:
      'pawn who who cards' 'pawn tally loot cards' / var(--pawn) auto minmax(0, 1fr)
      auto;
    --pawn: 30px;
    gap: 0 8px;
    align-items: center;
    padding: 5px 10px;
  }
  .player[aria-current] {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 3px var(--player);
  }
  .player .figure {
    grid-area: pawn;
  }
  /* Left to stretch, a drawing makes WebKit size its row as if it were as wide as the panel. */
  :is(.player, .seat) .figure {
    width: var(--pawn);
    height: var(--pawn);
  }
  .who {
    grid-area: who;
  }
  .tally {
    grid-area: tally;
  }
  .cards,
  .loot {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .cards {
    grid-area: cards;
    --medal: 36px;
  }
  .cards[data-many] {
    grid-area: 3 / 1 / 4 / -1;
    margin: 3px 0;
    --medal: 30px;
  }
  .loot {
    grid-area: loot;
    --medal: 16px;
  }
  .loot span {
    position: relative;
    z-index: 2;
    width: var(--medal);
    height: var(--medal);
  }
  .panel > .field {
    padding: 0 4px;
  }
  .seat {
    display: grid;
    grid-template-columns: var(--pawn) minmax(0, 1fr) auto;
    --pawn: 26px;
    align-items: center;
    gap: 8px;
  }
  /* The pawn shows what this label says. */
  .seat .field span {
    position: absolute;
    clip-path: inset(50%);
  }
  ::placeholder {
    color: var(--muted);
    opacity: 1;
  }
  summary {
    padding: 5px 0;
    font-weight: 600;
    cursor: pointer;
  }
  details .field {
    margin-top: 6px;
  }
  .cover {
    max-width: 66%;
  }
  .cast {
    display: flex;
    justify-content: center;
    gap: 2.5cqw;
    margin-top: -9cqw;
  }
  .cast .figure {
    width: 11cqw;
  }
  .late {
    --wait: 1.2s;
  }
  @media (forced-colors: active) {
    .player[aria-current] {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
  }
`;
