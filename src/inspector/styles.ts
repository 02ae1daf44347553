import { css } from 'lit';

export const inspectorStyles = css`
  :host {
    inline-size: 100%;
  }
  .frame {
    --guard: light-dark(#9a4312, #f5bd85);
    --link: light-dark(#1d5c94, #a3d0f7);
    --taken: light-dark(#ffe08a, #5a4612);
    --taken-line: light-dark(#a85b00, #ffc857);
    --lit: color-mix(in srgb, var(--accent) 13%, var(--surface));
    --code: 12px/1.5 ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  }
  /* Inline, so that an ancestor's underline stops here. */
  .card {
    display: inline-block;
    container-type: inline-size;
    contain-intrinsic-inline-size: 320px;
    width: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.4);
    background: var(--paper);
    font-size: 14px;
    vertical-align: top;
  }
  * {
    scrollbar-color: var(--line) transparent;
    scrollbar-width: thin;
  }
  :focus-visible {
    outline: 3px solid var(--focus);
    outline-offset: -3px;
  }
  input:focus-visible,
  button:focus-visible {
    outline-offset: 1px;
  }
  .problem {
    margin: 0;
    padding: 20px;
    overflow-wrap: anywhere;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    align-items: center;
    padding: 8px 10px 8px 14px;
    border-bottom: 1px solid var(--line);
  }
  .now {
    flex: 1 1 150px;
    min-width: 0;
  }
  .now code {
    display: block;
    font: var(--code);
    font-size: 13px;
    font-weight: 700;
  }
  .when {
    color: var(--muted);
    font-size: 12px;
  }
  .when.live::before {
    content: '';
    display: inline-block;
    margin-right: 6px;
    border: 4px solid var(--accent);
    border-radius: 50%;
  }
  .zoom {
    display: flex;
    gap: 4px;
  }
  button {
    display: grid;
    place-items: center;
    min-width: 36px;
    min-height: 36px;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  button:hover {
    border-color: var(--accent);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  button svg {
    width: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .body,
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .window {
    display: flex;
    height: var(--inspector-chart-height, clamp(320px, 62vh, 640px));
    overflow: auto;
  }
  .window > svg {
    flex: none;
    width: var(--drawing-width, 100%);
    margin: auto;
    padding: 8px;
  }
  @media (prefers-reduced-motion: no-preference) {
    .window {
      scroll-behavior: smooth;
    }
  }

  @container (min-width: 460px) {
    .panes {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @container (min-width: 820px) {
    .body {
      grid-template-columns: minmax(0, 1fr) 320px;
      grid-template-rows: var(--inspector-chart-height, 680px);
    }
    .window {
      height: auto;
    }
    .panes {
      grid-template: repeat(3, minmax(0, 1fr)) / minmax(0, 1fr);
    }
  }
`;

/** What lights up as the game is played. */
export const markStyles = css`
  .chart [aria-current] > .box {
    stroke: var(--accent);
    stroke-width: 2;
  }
  .chart [aria-current] > .name {
    fill: var(--accent);
  }
  .chart .leaf[aria-current] > .box {
    fill: var(--lit);
    stroke-width: 4;
  }
  .chart .state > g[data-taken] > .label {
    fill: var(--taken);
    stroke: var(--taken-line);
  }
  .chart [data-taken] tspan {
    fill: var(--ink);
  }
  .chart [data-taken] > .line {
    stroke: var(--taken-line);
    stroke-width: 2.5;
  }
  .chart [data-taken] > .head {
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
      --link: CanvasText;
      --accent: Highlight;
      --taken-line: Highlight;
    }
    button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
