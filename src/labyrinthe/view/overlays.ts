import { html, nothing, type TemplateResult } from 'lit';
import type { Commands } from '../../widget/screen/commands.js';
import { button, type Command } from '../../widget/screen/controls.js';
import type { GameOptions } from '../rules/types.js';
import { colourOf, pawnArt } from './art.js';
import { describeOutcome, type Table } from './describe.js';
import { scoreOf } from './kit.js';
import type { T } from '../texts.js';
import { puzzleCommands } from './puzzle.js';
import type { MazeScreen } from './screen.js';

export const describeAim = (t: T, { puzzle, rules }: GameOptions): string =>
  puzzle ? t('aim.puzzle', { count: puzzle.par }) : t(rules === 'junior' ? 'aim.junior' : 'aim');

function choicesAtEnd(screen: MazeScreen, { launch, newGame, replay }: Commands): Command[] {
  const { options, winner } = screen.game;
  if (!options.puzzle) return [{ ...launch, name: 'play-again' }, newGame, replay];
  const { retry, solution, next } = puzzleCommands(screen);
  return winner === null ? [retry, solution, next] : [next, retry, replay];
}

function endScreen(screen: MazeScreen, table: Table, commands: Commands): TemplateResult {
  const { t, view } = table;
  const { winner } = view;
  return html`<div class="overlay">
    <div class="sheet late" part="end-screen">
      <div class="cast">${pawnArt(colourOf(view.players[winner ?? 0].home))}</div>
      <p class="title">${describeOutcome(table)}</p>
      <p>
        ${
          winner === null
            ? describeAim(t, view.options)
            : t('turns', { count: scoreOf(screen.game).turns })
        }
      </p>
      <div class="buttons">
        ${choicesAtEnd(screen, commands).map((command, index) => button(command, !index))}
      </div>
    </div>
  </div>`;
}

/** What lies over the board before and after a game. */
export function overlay(screen: MazeScreen, table: Table, commands: Commands): unknown {
  const { t, view } = table;
  if (view.phase === 'over' && !screen.replay)
    return screen.pacer.later(() => endScreen(screen, table, commands));
  if (screen.session.status !== 'idle') return nothing;
  return html`<div class="overlay">
    <div class="sheet cover" part="start-screen">
      <div class="cast">${view.players.map(({ home }) => pawnArt(colourOf(home)))}</div>
      <p class="title">${t('title')}</p>
      <p>${describeAim(t, view.options)}</p>
      <div class="buttons">${button({ ...commands.launch, name: 'start' }, true)}</div>
    </div>
  </div>`;
}
