// What the names in the modes' states stand for. The states themselves are in modes.ts.
import { and, assign, enqueueActions, not, raise, sendTo } from 'xstate';
import { hasMoves } from '../../core/match.js';
import { refuseOption } from '../../core/options.js';
import { checkLevels } from '../../core/pack.js';
import { openRecord, writeRecord } from '../../core/record.js';
import type { GameDefinition } from '../definition.js';
import { dateIn } from './calendar.js';
import { firstUnsolved, idOf, lastLeft, levelInHand, playableFrom } from './course.js';
import { dayInHand, idOfDay } from './daily.js';
import type { setUpLinks } from './link-setup.js';
import { mergeProgress, NO_PROGRESS, type Progress } from './progress.js';
import type { AnyMatch, Lesson, ModeKit, ShellContext, ShellEvent } from './types.js';

const lessonOf = ({ kit, settings }: ShellContext): Lesson | undefined =>
  settings.levels === 'tutorial' ? kit?.lessons[(settings.level ?? 1) - 1] : undefined;

/** What a mode keeps the game in hand under. */
function idInHand(context: ShellContext): string | undefined {
  const level = levelInHand(context);
  return context.day ? idOfDay(context.day) : level && idOf(level);
}

/** The game that was left under an id, if any. */
export function gameLeft(
  { rulebook }: GameDefinition,
  { progress }: ShellContext,
  id: string,
): AnyMatch | undefined {
  const opened = progress.games[id] ? openRecord(rulebook, progress.games[id]) : null;
  return opened?.ok ? opened.match : undefined;
}

/** What the game in hand adds to a player's progress, now that it has ended or been given up. */
function resultOf(definition: GameDefinition, context: ShellContext): Partial<Progress> | null {
  const { match, status } = context;
  const [day, id] = [dayInHand(definition, context), idInHand(context)];
  if (!day && !id) return null;
  const solved = status === 'won';
  const { stars = 3 } = definition.endDetail(match.game) as { stars?: number };
  const mark = { stars: solved ? stars : 0, assisted: match.assists.length > 0 };
  if (!day?.counts) return id && solved ? { levels: { [id]: mark }, games: { [id]: '' } } : null;
  const record = writeRecord(definition.rulebook, match);
  return { dailies: { [day.kind]: { [day.date]: { ...mark, solved, record } } } };
}

/** A `level` that the levels do not have is the page's mistake. */
const refuseLevel = (level: number, count: number) =>
  ({ type: 'mistake', error: refuseOption('level', level, `1 … ${count}`).error }) as const;

/** Milliseconds for which a wrong move of the tutorial is left to be seen. */
const SECOND_CHANCE = 1800;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names
export const setUpModes = (shell: ReturnType<typeof setUpLinks>, definition: GameDefinition) =>
  shell.extend({
    delays: { secondChance: SECOND_CHANCE, halfMinute: 30_000 },

    guards: {
      callsForLevels: ({ context: { settings, changed } }) =>
        !!settings.levels && ['levels', 'level', 'persist'].some((name) => changed.includes(name)),
      lostLevels: ({ context: { settings, changed } }) =>
        changed.includes('levels') && !settings.levels,
      pageHasLevels: ({ context }) => !!context.pageSettings.levels,
      keepsLevels: and(['isInMode', 'pageHasLevels', not('hasNewRecord')]),
      /** A pack is played without the kit, which only draws its map. */
      waitsForKit: ({ context: { kit, settings } }) =>
        !kit && (typeof settings.levels === 'string' || !settings.levels),
      needsKit: ({ context }) => !!context.settings.levels || !!dayInHand(definition, context),
      wantsTutorial: ({ context }) => context.settings.levels === 'tutorial',
      wantsLevels: ({ context }) => !!context.settings.levels,
      /** A start screen was left open overnight. */
      dayHasPassed: ({ context: { day, status, settings } }) =>
        status === 'idle' && !!day?.counts && day.date !== dateIn(settings.timezone),
      wentAstray: ({ context, event }) =>
        'match' in event && !!context.kit?.isAstray(event.match as AnyMatch),
      lessonStopsClock: ({ context }) => {
        const lesson = lessonOf(context);
        return !!lesson && (!!lesson.stopsClock || !hasMoves(context.match));
      },
      isGivenUp: ({ context: { match }, event }) =>
        !definition.isOver(match.game) &&
        (event.type === 'game.assisted'
          ? event.kind === 'solution'
          : hasMoves(match) && (definition.isTimed(match) || definition.isWorthAsking(match))),
    },

    actions: {
      // Coming and going.
      openLevels: raise(({ context: { settings, pageSettings, changed }, event }) => ({
        type: 'mode.open' as const,
        levels: changed.length ? settings.levels : pageSettings.levels,
        level: changed.includes('level') ? settings.level : pageSettings.level,
        stored: 'stored' in event ? event.stored : undefined,
        starts: settings.autostart,
      })),
      noteMode: assign(({ context: { settings, setAside }, event }) => {
        if (event.type !== 'mode.open') return {};
        const { levels = null, level = null, date = null, starts = false, stored } = event;
        return {
          settings: { ...settings, levels, level },
          opening: { date, starts },
          setAside: stored ?? setAside,
          deal: null,
        };
      }),
      dropMode: assign(({ context: { settings }, event }) => ({
        day: null,
        settings:
          event.type === 'mode.open' ? settings : { ...settings, levels: null, level: null },
      })),
      forgetChanges: assign({ changed: [] }),
      leaveMode: raise({ type: 'mode.leave' }),
      startToday: raise({ type: 'mode.open', starts: true }),
      startWhenLoaded: assign(({ context }) => ({ opening: { ...context.opening, starts: true } })),
      loadKit: raise({ type: 'kit.load' }),
      noteKit: assign((_, kit: ModeKit) => ({ kit })),
      tellKitLoaded: raise({ type: 'kit.loaded' }),

      // Putting a position on the table.
      dealLesson: enqueueActions(({ context: { kit, settings }, enqueue }) => {
        const lessons = kit?.lessons ?? [];
        let level = settings.level ?? 1;
        if (level > lessons.length) {
          enqueue.emit(refuseLevel(level, lessons.length));
          level = 1;
        }
        enqueue.assign({ settings: { ...settings, level } });
        enqueue.sendTo('game', { type: 'prepare', match: lessons[level - 1].deal(settings) });
        enqueue.sendTo('game', { type: 'start' });
      }),
      dealLevel: enqueueActions(({ context, enqueue }) => {
        const { kit, settings } = context;
        const source = settings.levels;
        let { course } = context;
        if (course?.source !== source) {
          const pack = (typeof source === 'string' ? kit?.campaign : source) ?? { levels: [] };
          course = { source, levels: checkLevels(pack, definition.rulebook.readOptions) };
          for (const { error } of course.levels) {
            if (error) enqueue.emit({ type: 'mistake', error, setting: 'levels' });
          }
        }
        const { levels } = course;
        if (settings.level && settings.level > levels.length) {
          enqueue.emit(refuseLevel(settings.level, levels.length));
        }
        const level =
          playableFrom(levels, settings.level ?? Infinity) ||
          lastLeft(context, levels) ||
          firstUnsolved(context, levels) ||
          playableFrom(levels, 1);
        if (!level) {
          enqueue.assign({ notice: levels[0].error });
          return enqueue.raise({ type: 'mode.leave' });
        }
        const { setup } = levels[level - 1];
        const left = gameLeft(definition, context, idOf({ setup }));
        const fresh = definition.newMatch({ ...settings, setup } as typeof settings, '');
        enqueue.assign({ course, settings: { ...settings, level } });
        enqueue.raise({ type: 'mode.deal', fresh, left });
      }),
      dealDay: enqueueActions(({ context, enqueue }) => {
        if (!context.kit) return;
        const { day, ...games } = context.kit.dealDay(context);
        enqueue.assign({ day });
        enqueue.raise({ type: 'mode.deal', ...games });
      }),
      putOnTable: enqueueActions(({ context, event, enqueue }) => {
        if (event.type !== 'mode.deal') return;
        const { fresh, left } = event;
        if (left && hasMoves(left) && (context.day?.counts || !definition.isOver(left.game))) {
          return enqueue.sendTo('game', { type: 'load', match: left });
        }
        // A solution that was seen a moment ago still helps.
        const assists = left?.assists.filter((kind) => kind !== 'undo') ?? [];
        enqueue.sendTo('game', { type: 'prepare', match: { ...fresh, assists } });
        if (!context.opening.starts) return;
        // A page's `autostart` waits for the element to be in a document.
        if (context.settings.autostart) enqueue.raise({ type: 'autostart' });
        else enqueue.sendTo('game', { type: 'start' });
      }),

      // Progress.
      keepGame: enqueueActions(({ context, enqueue }) => {
        const { match, progress } = context;
        const id = idInHand(context);
        if (!id || !(hasMoves(match) || match.assists.length || progress.games[id])) return;
        const games = { [id]: writeRecord(definition.rulebook, match) };
        enqueue.raise({ type: 'progress.add', news: { games } });
      }),
      noteResult: enqueueActions(({ context, enqueue }) => {
        const news = resultOf(definition, context);
        if (news) enqueue.raise({ type: 'progress.add', news });
      }),
      addProgress: assign(({ context, event }) =>
        'news' in event ? { progress: mergeProgress(context.progress, event.news) } : {},
      ),
      importProgress: raise(({ event }) => ({
        type: 'progress.add' as const,
        news: 'news' in event ? event.news : {},
      })),
      takeProgress: assign(({ event }) =>
        'progress' in event ? { progress: event.progress } : {},
      ),
      dropProgress: assign({ progress: NO_PROGRESS }),
      storeProgress: sendTo('progressStore', ({ event }: { event: ShellEvent }) =>
        'news' in event ? { type: 'add', news: event.news } : { type: 'read' },
      ),
    },
  });
