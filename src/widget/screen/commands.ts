import type { GameTypes } from '../kit.js';
import type { Command } from './controls.js';
import { download } from './files.js';
import { ICONS } from './icons.js';
import type { Screen } from './screen.js';

export type Commands = Record<
  'launch' | 'newGame' | 'quit' | 'about' | 'sound' | 'download' | 'open' | 'replay',
  Command
>;

/** One command sets the game going or holds it, according to its status. */
const LAUNCHES = {
  idle: 'start',
  running: 'pause',
  paused: 'resume',
  won: 'play-again',
  lost: 'play-again',
} as const;

/** The commands that both games offer, as they stand now. */
export function commandsOf<T extends GameTypes>(screen: Screen<T>): Commands {
  const { session, t } = screen;
  const { status, settings, host } = session;
  const isLoud = settings.values.sound === 'on';
  const launch = LAUNCHES[status];
  const discarding = (action: () => void) => (): void => screen.confirmDiscard(action);
  return {
    launch: {
      name: 'launch',
      label: t(launch),
      icon: launch === 'pause' ? ICONS.pause : ICONS.play,
      run() {
        const type = LAUNCHES[session.status];
        if (type === 'pause' || type === 'resume') session.request({ type });
        else session.start();
      },
    },
    newGame: {
      name: 'new-game',
      label: t('new-game'),
      icon: ICONS.fresh,
      run: discarding(() => session.reset()),
    },
    quit: {
      name: 'quit',
      label: t('quit'),
      icon: ICONS.quit,
      run: discarding(() => session.quit()),
    },
    about: { name: 'about', label: t('about'), icon: ICONS.about, run: () => screen.showAbout() },
    sound: {
      name: 'sound',
      label: t('sound'),
      icon: isLoud ? ICONS.sound : ICONS.mute,
      pressed: isLoud,
      run: () => settings.give('sound', isLoud ? 'off' : 'on'),
    },
    download: {
      name: 'download',
      label: t('download'),
      icon: ICONS.download,
      run: () => download(`${session.kit.rulebook.name}.json`, session.save()),
    },
    open: {
      name: 'open',
      label: t('open'),
      icon: ICONS.open,
      run: discarding(() => host.renderRoot.querySelector<HTMLElement>('[type=file]')?.click()),
    },
    replay: { name: 'replay', label: t('replay'), run: () => screen.openReplay() },
  };
}
