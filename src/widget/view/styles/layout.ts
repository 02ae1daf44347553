import { css } from 'lit';

/** The frame of a game: one column, or the board beside the rest once there is room. */
export const layout = css`
  /* Floated, so that an ancestor's underline stops here; a grid, so that it has a width to offer a flex parent. */
  .sizer {
    float: left;
    display: grid;
    grid-template-columns: minmax(0, 1000px);
    justify-content: center;
    width: 100%;
  }
  .card {
    container-type: inline-size;
    position: relative;
    isolation: isolate;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.4);
    background: var(--paper);
    outline: none;
    --wait: 0.9s;
    --board: clamp(300px, 100svh - 110px, 720px);
  }
  .layout {
    display: grid;
    grid-template: 'commands' 'status' 'hud' 'stage' 'panel' / minmax(0, 1fr);
    gap: 6px;
    padding: 6px;
  }
  .commands {
    grid-area: commands;
    position: relative;
  }
  .status {
    grid-area: status;
    /* Two lines are kept free, so that the board never jumps. */
    min-height: 2.7em;
    padding: 0 4px;
    align-content: center;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .hud {
    grid-area: hud;
  }
  .stage {
    grid-area: stage;
    container-type: inline-size;
    position: relative;
    isolation: isolate;
    place-self: start center;
    width: min(100%, var(--board));
    aspect-ratio: 1;
    -webkit-user-select: none;
    user-select: none;
  }
  .panel {
    grid-area: panel;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    align-content: start;
  }
  /* A browser keeps what it has painted for each of these, until something inside changes. */
  .toolbar,
  .status,
  .panel,
  .panel .box {
    isolation: isolate;
  }
  @container (min-width: 600px) {
    .layout {
      grid-template:
        'stage commands' 'stage status' 'stage hud' 'stage panel' 1fr
        / minmax(0, var(--board)) minmax(276px, 1fr);
      gap: 8px 14px;
      padding: 14px;
    }
  }
  .overlay,
  .veil {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    place-items: center;
    padding: 10px;
  }
  .overlay {
    pointer-events: none;
  }
  .veil {
    grid-template-rows: minmax(0, 1fr);
    align-items: start;
    padding: 4cqw 10px;
    border-radius: inherit;
    background: #14201ea8;
  }
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 8px;
    max-width: min(100%, 400px);
    max-height: 100%;
    padding: clamp(10px, 3cqw, 20px);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.3);
    background: var(--surface);
    box-shadow: 0 8px 28px #0005;
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  /* A score wraps as a whole. */
  .late b {
    display: inline-block;
  }
  .dialog {
    max-width: min(100%, 560px);
  }
  .title {
    font-size: clamp(19px, 5cqw, 28px);
    font-weight: 800;
    line-height: 1.15;
  }
  .prose {
    display: grid;
    gap: 8px;
    overflow: auto;
    text-align: left;
  }
  .effects {
    position: absolute;
    inset: 0;
    z-index: 4;
    contain: strict;
    pointer-events: none;
  }
  .effects:empty {
    display: none;
  }
  .effects > * {
    position: absolute;
  }
  .confetti {
    width: 2.2%;
    height: 1.3%;
    border-radius: 30%;
  }
  .spoken {
    position: absolute;
    top: 0;
    left: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: nowrap;
    clip-path: inset(50%);
  }
  /* The end screen waits for the last scene. Scaled to nothing, it cannot catch a late tap. */
  .late {
    animation: arrive 0.25s var(--wait) backwards;
  }
  .late .main {
    width: 100%;
  }
  .late .button {
    flex-grow: 1;
  }
  @keyframes arrive {
    from {
      scale: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
