import { css } from 'lit';

export const panelStyles = css`
  .frame {
    --hud: 40px;
    --panel: 84px;
  }
  /* Of a fixed height, so that a tick lays out nothing else. */
  .gauges {
    contain: strict;
    height: calc(1.35em + 10px);
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 4px 12px;
    font-size: 19px;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    --sand: var(--accent);
  }
  .gauges[data-urgent] {
    --sand: light-dark(#c22a1e, #ff8d7e);
    color: var(--sand);
  }
  .life {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .life svg {
    width: 28px;
    fill: #e5487f;
  }
  .badge {
    padding: 1px 7px;
    border-radius: 9px;
    background: #6b3a96;
    color: #fff;
    font-size: 12px;
  }
  .clock {
    flex: 1;
    overflow: hidden;
    border: 1px solid var(--muted);
    border-radius: 7px;
  }
  .clock div {
    height: 12px;
    background: var(--sand);
    transform-origin: left;
    forced-color-adjust: none;
  }
  .seconds,
  .size {
    min-width: 2.3em;
    text-align: right;
    white-space: nowrap;
  }
  .size {
    /* Fixed, or the slider would change length under the finger. */
    width: 4em;
  }
  .legend {
    display: grid;
    gap: 3px;
  }
  .legend li,
  .rule-sets label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 30px;
    line-height: 1.15;
  }
  .legend .pad {
    width: 30px;
    forced-color-adjust: none;
  }
  .rule-sets {
    display: grid;
    gap: 4px;
  }
  .rule-sets input {
    flex: none;
    width: 20px;
    height: 20px;
  }
  .best {
    font-weight: 600;
  }
  .hops {
    display: grid;
    grid-template: '. N .' 'W S E' / 64px 64px 64px;
    justify-content: center;
    gap: 4px;
  }
  .hops .tool {
    height: 48px;
    border: 1px solid var(--muted);
    background-color: var(--surface);
  }
  [part~='hop-N'] {
    grid-area: N;
    --turn: -90deg;
  }
  [part~='hop-E'] {
    grid-area: E;
  }
  [part~='hop-S'] {
    grid-area: S;
    --turn: 90deg;
  }
  [part~='hop-W'] {
    grid-area: W;
    --turn: 180deg;
  }
  .hops .icon {
    rotate: var(--turn);
  }
  .cover {
    align-items: center;
    max-width: 64%;
    min-width: 48%;
  }
  .cover .frog {
    width: 21cqw;
    margin-top: -14cqw;
  }
  .low {
    align-items: end;
  }
  .high {
    align-items: start;
  }
  .result {
    white-space: pre-line;
    -webkit-user-select: all;
    user-select: all;
  }
`;
