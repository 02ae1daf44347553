import { html, nothing, type TemplateResult } from 'lit';

const ICONS = {
  earlier: 'M12 5l-5 5 5 5',
  later: 'M8 5l5 5-5 5',
  minus: 'M5 10h10',
  plus: 'M5 10h10M10 5v10',
  corners: 'M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4',
  outline: 'M3 3h7v5H3zM10 12h7v5h-7zM6.5 8v6.5H10',
};

interface IconButton {
  icon: keyof typeof ICONS;
  label: string;
  /** Without it the button is disabled, but keeps the focus. */
  onClick?(): void;
  isPressed?: boolean;
}

export const renderIconButton = ({ icon, label, onClick, isPressed }: IconButton): TemplateResult =>
  html`<button
    class=${icon}
    aria-label=${label}
    title=${label}
    aria-pressed=${isPressed ?? nothing}
    aria-disabled=${onClick ? nothing : 'true'}
    @click=${onClick}
  >
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[icon]}></path></svg>
  </button>`;
