import { css } from 'lit';

/** The drawing's looks, in colours that the inspector and the docs' SVG files each provide. */
export const chartStyles = css`
  .chart {
    font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    /* Otherwise WebKit may round each letter up to whole pixels. */
    text-rendering: geometricPrecision;
    fill: var(--ink);
  }
  .chart .box {
    fill: var(--surface);
    stroke: var(--line);
    stroke-width: 1.5;
  }
  .chart .odd > .box {
    fill: var(--paper);
  }
  .chart .leaf > .box {
    stroke: var(--muted);
    stroke-width: 1.25;
  }
  .chart .region > .box {
    stroke: var(--muted);
    stroke-width: 1;
    stroke-dasharray: 6 4;
  }
  .chart .name,
  .chart .event,
  .chart .keyword {
    font-weight: 700;
  }
  .chart .keyword {
    font-style: italic;
  }
  .chart .guard {
    fill: var(--guard);
  }
  .chart .action {
    fill: var(--muted);
  }
  .chart .target,
  .chart .actor {
    fill: var(--link);
  }
  .chart .line {
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.25;
  }
  .chart .head {
    fill: var(--muted);
  }
  .chart .label {
    fill: none;
  }
  .chart .arrow {
    text-anchor: middle;
  }
  .chart .even > .arrow .label {
    fill: var(--surface);
  }
  .chart .odd > .arrow .label {
    fill: var(--paper);
  }
`;
