import type { Session } from '../../widget/session/session.js';
import type { MachineContext } from '../machine.js';
import { seatToAct } from '../rules/rulebook.js';
import type { MazeTypes } from './kit.js';

/** Bots wait while nobody can see them, and leave alone a position that a page means to show. */
export function holdBotsWhenUnwatched(session: Session<MazeTypes>): void {
  session.presence.listen((sighting) => {
    const { watched } = session.match as MachineContext;
    if (watched !== (sighting === 'seen')) session.request({ type: watched ? 'hide' : 'show' });
  });
  session.listen(({ cause, match }) => {
    if (cause === 'load' && session.isExhibit && seatToAct(match) !== 'human') {
      session.request({ type: 'pause' });
    }
  });
}
