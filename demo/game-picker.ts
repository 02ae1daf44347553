import { html, type TemplateResult } from 'lit';
import { GAMES, TITLES, type GameName } from './site.js';

export const renderGamePicker = (
  chosen: GameName,
  label: string,
  choose: (game: GameName) => void,
): TemplateResult => html`
  <div class="segments" role="radiogroup" aria-label=${label}>
    ${GAMES.map(
      (game) =>
        html`<label>
          <input
            type="radio"
            name="game"
            value=${game}
            .checked=${game === chosen}
            @change=${() => choose(game)}
          />
          ${TITLES[game]}
        </label>`,
    )}
  </div>
`;
