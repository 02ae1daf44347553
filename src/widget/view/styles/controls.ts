import { css } from 'lit';

export const controls = css`
  p,
  ul,
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    list-style: none;
  }
  /* The weight of the buttons: each new font holds up the frame that first uses it. */
  b {
    font-weight: 600;
  }
  svg {
    display: block;
    flex: none;
    overflow: visible;
  }
  button,
  input,
  select {
    margin: 0;
    color: inherit;
    font: inherit;
    accent-color: var(--accent);
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    touch-action: manipulation;
  }
  :focus-visible {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }
  /* A board draws its ring as a shadow: an outline over moving pieces slows every frame. */
  @media not (forced-colors: active) {
    [part='board']:focus-visible {
      outline: none;
    }
  }
  .icon {
    width: 21px;
    height: 21px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.1;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .aside {
    color: var(--muted);
    font-size: 13px;
  }
  .box,
  .toolbar,
  .menu,
  .replay,
  .notice {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .box {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px 10px;
  }
  .toolbar,
  .replay,
  .notice {
    display: flex;
    align-items: center;
    padding: 2px;
  }
  .tool {
    display: grid;
    flex: 0 1 42px;
    place-items: center;
    min-width: 28px;
    height: 40px;
    border-radius: calc(var(--radius) * 0.8);
  }
  .menu-button {
    margin-right: auto;
  }
  .menu {
    position: absolute;
    top: calc(100% + 4px);
    z-index: 4;
    display: grid;
    padding: 4px;
    box-shadow: 0 8px 24px #0004;
  }
  .menu button {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 9px 14px 9px 10px;
    border-radius: calc(var(--radius) * 0.7);
    text-align: left;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  .button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 40px;
    padding: 2px 13px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-weight: 600;
  }
  .main {
    padding: 2px 22px;
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 17px;
    box-shadow: inset 0 -3px #0003;
  }
  @media (hover: hover) {
    :is(.tool, .button, .menu button):hover {
      background-image: linear-gradient(#8882, #8882);
    }
  }
  :is(.tool, .button, .menu button)[aria-disabled] {
    opacity: 0.38;
  }
  /* A cursor is inherited, so setting it only under the pointer spares the icons a restyling. */
  :is(.tool, .button, .menu button)[aria-disabled]:hover {
    cursor: default;
  }
  .field {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  select,
  [type='text'] {
    min-width: 0;
    height: 34px;
    padding: 0 6px;
    border: 1px solid var(--muted);
    border-radius: calc(var(--radius) * 0.6);
    background: var(--surface);
    /* Any smaller, and iOS zooms the page to the field. */
    font-size: 16px;
  }
  [type='range'] {
    flex: 1;
    width: 0;
    height: 28px;
  }
  .notice {
    margin: 6px 6px 0;
    padding-left: 12px;
    border: 2px solid #c8452f;
    overflow-wrap: anywhere;
  }
  .notice p {
    flex: 1;
  }
  @media (forced-colors: active) {
    :is(.tool, .button, .menu button)[aria-disabled] {
      opacity: 1;
      color: GrayText;
    }
  }
`;
