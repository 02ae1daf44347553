// What lies over the pond when nobody is hopping.
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Command } from '../../widget/view/controls.js';
import type { T } from '../texts.js';
import { mascotArt } from './art.js';

export interface StartProps {
  title: string;
  aim: string;
  /** What may be chosen before Start. */
  choices: unknown;
  start: Command;
  /** The other ways to play. */
  modes: Command[];
}

export const startScreen = ({ title, aim, choices, start, modes }: StartProps): TemplateResult =>
  html`<div class="overlay">
    <div class="sheet cover" part="start-screen" ?data-choices=${choices !== nothing}>
      <div class="masthead">
        ${mascotArt}
        <p class="title">${title}</p>
      </div>
      <p class="aim">${aim}</p>
      ${choices} ${button({ ...start, name: 'start' }, true)}
      ${modes.length ? html`<div class="ways">${modes.map((mode) => button({ ...mode, icon: undefined }))}</div>` : nothing}
    </div>
  </div>`;

export const pauseScreen = (t: T, resume: Command): TemplateResult =>
  html`<div class="overlay">
    <div class="sheet cover" part="pause-screen">
      <div class="masthead">
        ${mascotArt}
        <p class="title">${t('paused')}</p>
      </div>
      ${button({ ...resume, name: 'resume' }, true)}
    </div>
  </div>`;

/** For a record on a board that has nothing around it. It hides as little as it can. */
export const resumeButton = (resume: Command): TemplateResult =>
  html`<div class="overlay">${button({ ...resume, name: 'resume' }, true)}</div>`;
