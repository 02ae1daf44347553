import type { Session } from '../../widget/session/session.js';
import type { PondTypes } from './kit.js';

/**
 * Pauses a game that nobody can see. A player who looked away resumes when ready; a game that the
 * page moved, or started out of sight, goes on by itself once it is seen.
 */
export function pauseWhenUnseen(session: Session<PondTypes>): void {
  let wasSeen = false;
  let resumesWhenSeen = false;

  session.listen(({ cause, from, to }) => {
    if (from !== to || cause === 'pause' || cause === 'load') resumesWhenSeen = false;
    if (cause === 'start' && from === 'idle') wasSeen = false;
    // Nothing reports `visibility: hidden`, so it is looked for once a tick.
    if (cause === 'tick') session.presence.check();
  });

  session.presence.listen((sighting) => {
    if (sighting === 'seen') {
      wasSeen = true;
      if (resumesWhenSeen) session.request({ type: 'resume' });
    } else if (session.status === 'running') {
      session.request({ type: 'pause' });
      resumesWhenSeen = sighting === 'removed' || !wasSeen;
    }
  });
}
