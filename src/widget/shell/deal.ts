// Which game the settings call for, and whether a game that exists already is that one.
import { hasMoves } from '../../core/match.js';
import type { GameDefinition } from '../definition.js';
import { isSame } from '../settings.js';
import { dateIn } from './calendar.js';
import type { AnyMatch, Deal, KeptGame, Settings, ShellContext } from './types.js';

export const isDaily = ({ seed }: Settings): boolean => seed?.toLowerCase() === 'daily';

/** The seed that the settings stand for at this moment. Without one, any seed will do. */
const seedOf = (settings: Settings): string | null =>
  isDaily(settings) ? dateIn(settings.timezone) : settings.seed;

const randomSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');

export const pick = (settings: Partial<Settings>, names: string[]): Partial<Settings> =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));

/** The settings once a game that was played under others has been taken up. */
export const adopt = (
  definition: GameDefinition,
  settings: Settings,
  match: AnyMatch,
): Settings => ({
  ...settings,
  ...definition.settingsOf(match.options, settings),
});

const matchFor = (
  definition: GameDefinition,
  settings: Settings,
  { seed, round }: Deal,
): AnyMatch => definition.newMatch(settings, round ? `${seed}+${round}` : seed);

/** Whether a deal leads to a match. A puzzle's own seed is that of its board, so it cannot say. */
function leadsTo(
  definition: GameDefinition,
  settings: Settings,
  deal: Deal,
  match: AnyMatch,
): boolean {
  const dealt = matchFor(definition, settings, deal);
  return dealt.seed === match.seed && isSame(dealt.options, match.options);
}

/** Whether the game in hand is not of today, on a page that offers the daily. */
export const isOutOfDate = ({ settings, deal }: Pick<ShellContext, 'settings' | 'deal'>): boolean =>
  isDaily(settings) && deal?.seed !== seedOf(settings);

/** A new game: the first of its seed, or with `isNext` the one after the game in hand. */
export function dealGame(
  definition: GameDefinition,
  context: ShellContext,
  isNext = false,
): Pick<ShellContext, 'settings' | 'deal' | 'match'> {
  let { settings } = context;
  let round = isNext ? (context.deal?.round ?? 0) + 1 : 0;
  if (isOutOfDate(context)) {
    // A new day begins with its own game, and with the page's options.
    const names = definition.gameSettings.filter((name) => !context.changed.includes(name));
    settings = { ...settings, ...pick(context.pageSettings, names) };
    round = 0;
  }
  const deal = { seed: seedOf(settings) ?? randomSeed(), round };
  const match = matchFor(definition, settings, deal);
  // Two rounds may draw the same puzzle.
  if (round && match.seed === context.match.seed) {
    return dealGame(definition, { ...context, deal }, true);
  }
  return { settings, deal, match };
}

/** Whether the settings that have just changed still describe a game. */
function describes(definition: GameDefinition, context: ShellContext, game: KeptGame): boolean {
  const { match, deal } = game;
  const { settings, changed } = context;
  const options = pick(pick(settings, changed), definition.gameSettings);
  const seed = changed.includes('seed') ? seedOf(settings) : match.seed;
  if (seed === null) return false;
  const isOwnSeed = seed === match.seed || seed === deal?.seed;
  const wanted = isOwnSeed && deal ? deal : { seed, round: 0 };
  return leadsTo(definition, { ...adopt(definition, settings, match), ...options }, wanted, match);
}

/** Whether the board is lent to a tutorial, a level or a daily. */
export const isLent = ({ settings, day }: ShellContext): boolean => !!(settings.levels || day);

export const gameInHand = ({ match, deal, status }: ShellContext): KeptGame => ({
  match,
  deal,
  isPaused: status === 'paused',
});

/** Whether the changed settings call for another game. Saying what a game already is does not. */
export function callsForNewGame(definition: GameDefinition, context: ShellContext): boolean {
  const { changed, setAside, status } = context;
  if (changed.includes('timezone') && status === 'idle' && isOutOfDate(context)) return true;
  if (!changed.some((name) => name === 'seed' || definition.gameSettings.includes(name))) {
    return false;
  }
  const games = [gameInHand(context), ...(setAside ? [setAside] : [])];
  return !games.some((game) => describes(definition, context, game));
}

/**
 * A stored game as it is to be taken up, or `null` if today's is due instead. Of an earlier day,
 * only that day's own game waits to be finished.
 */
export function resumable(
  definition: GameDefinition,
  settings: Settings,
  stored: KeptGame,
): KeptGame | null {
  const { match, deal } = stored;
  const first = { seed: seedOf(settings) ?? match.seed, round: 0 };
  if (!deal?.round && leadsTo(definition, adopt(definition, settings, match), first, match)) {
    return { ...stored, deal: deal && first };
  }
  if (!isOutOfDate({ settings, deal })) return stored;
  return hasMoves(match) && !definition.isOver(match.game) && !deal?.round ? stored : null;
}
