import { css } from 'lit';

/** What lights up as the game is played. */
export const markStyles = css`
  .chart [aria-current]:not(.region) > .box {
    stroke: var(--accent);
    stroke-width: 2;
  }
  .chart [aria-current] > .name {
    fill: var(--accent);
  }
  .chart .leaf[aria-current]:not(.region) > .box {
    fill: var(--lit);
    stroke-width: 3.5;
  }
  .chart [data-enabled] {
    cursor: pointer;
    pointer-events: all;
  }
  .chart .state g[data-enabled] > rect.label {
    fill: var(--surface);
    stroke: var(--link);
  }
  .chart [data-enabled] .event {
    fill: var(--link);
  }
  .chart [data-enabled]:hover > .label {
    stroke-width: 2.5;
  }
  .chart .state g[data-taken] > rect.label {
    fill: var(--taken);
  }
  .chart [data-taken] > .label {
    stroke: var(--taken-line);
  }
  .chart [data-taken] text tspan {
    fill: var(--ink);
  }
  .chart .taken > .line {
    stroke: var(--taken-line);
    stroke-width: 2.5;
  }
  .chart .taken > .head {
    fill: var(--taken-line);
  }

  @media (forced-colors: active) {
    .chart {
      --paper: Canvas;
      --surface: Canvas;
      --lit: Canvas;
      --taken: Canvas;
      --ink: CanvasText;
      --muted: CanvasText;
      --line: CanvasText;
      --guard: CanvasText;
      --link: LinkText;
      --accent: Highlight;
      --taken-line: Highlight;
    }
  }
`;
