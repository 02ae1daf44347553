import { html } from 'lit';
import { listAttributes, newDesign, type Design } from '../embed/design.js';
import { renderForm } from '../embed/form.js';
import { createPreview } from '../embed/preview.js';
import { fileOf, makeSnippet } from '../embed/snippet.js';
import { renderIntro } from '../frame.js';
import { renderGamePicker } from '../game-picker.js';
import type { GameName, Page } from '../site.js';

export function createEmbedPage(update: () => void): Page {
  const designs = { frog: newDesign('frog'), maze: newDesign('maze') };
  const previews = { frog: createPreview('frog'), maze: createPreview('maze') };
  let game: GameName = 'frog';
  let report: 'copied' | 'copyByHand' | null = null;

  function change(changes: Partial<Design>): void {
    game = changes.game ?? game;
    designs[game] = { ...designs[game], ...changes };
    report = null;
    update();
  }

  const choose = (chosen: GameName): void => change({ game: chosen });

  async function copy(snippet: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      report = 'copied';
    } catch {
      // Plain http: has no clipboard, and a browser may refuse it.
      getSelection()?.selectAllChildren(document.querySelector('#snippet')!);
      report = 'copyByHand';
    }
    update();
  }

  return (site) => {
    const { embed: text, chooseGame } = site.text;
    const design = designs[game];
    const attributes = listAttributes(design);
    const snippet = makeSnippet(game, attributes);
    return html`
      ${renderIntro(text.title, text.lead, renderGamePicker(game, chooseGame, choose))}
      <div class="workshop">
        ${renderForm({ design, site, change })}
        <div class="result">
          <section class="preview" aria-label=${text.preview}>
            ${previews[game](attributes, site)}
          </section>
          <section class="card takeaway" aria-labelledby="takeaway">
            <h2 id="takeaway">${text.takeaway}</h2>
            <ol>
              <li>
                <p>${text.hostIt}</p>
                <a class="button" href="embed/${fileOf(game)}" download
                  >${text.download(fileOf(game))}</a
                >
              </li>
              <li>
                <p>${text.pasteIt}</p>
                <pre><code id="snippet">${snippet}</code></pre>
                <button id="copy" class="primary" @click=${() => copy(snippet)}>
                  ${text.copy}
                </button>
                <span role="status">${report && text[report]}</span>
              </li>
            </ol>
          </section>
        </div>
      </div>
    `;
  };
}
