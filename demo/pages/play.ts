import { html } from 'lit';
import { renderIntro } from '../frame.js';
import { SERVER, TITLES, type Page } from '../site.js';

export const playPage: Page = ({ text, theme }) => html`
  ${renderIntro(text.play.title, text.play.lead)}
  <div class="games">
    <section aria-labelledby="frog-title">
      <h2 id="frog-title">${TITLES.frog}</h2>
      <p>${text.play.frog}</p>
      <grenouillo-land .server=${SERVER} theme=${theme}></grenouillo-land>
    </section>
    <section aria-labelledby="maze-title">
      <h2 id="maze-title">${TITLES.maze}</h2>
      <p>${text.play.maze}</p>
      <labyrinthe-game .server=${SERVER} theme=${theme}></labyrinthe-game>
    </section>
  </div>
  <p class="onward">
    <a class="button primary" href="#embed">${text.play.toEmbed}</a>
    <a class="button" href="#inspect">${text.play.toInspect}</a>
  </p>
`;
