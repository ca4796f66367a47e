import { isMove } from '../../core/record.ts';
import { tryAgainFrom } from '../../core/setup.ts';
import { say } from '../platform/language.ts';
import { withConsent } from './consent.tsx';
import type { PlayArea } from './play-area.ts';

export function undoMove(play: PlayArea): void {
  const { controller, board, ui } = play;
  withConsent(play, { title: 'command.undo', action: 'aid.undoMove' }, () => {
    const { game, finished } = controller.session;
    if (finished) {
      // The loss is in the history already, so play goes on in a copy.
      const log = [...game.log, { kind: 'undo', timeMs: game.timeMs } as const];
      const record = tryAgainFrom({ ...finished.record, log }, log.length);
      controller.playCopy({ ...finished, record }, { running: true });
      board.pointAt(game.log.findLast(isMove)!.cell ?? 0);
    } else {
      controller.session.undo();
    }
    ui.announce(say('aid.undone'));
    board.focus();
  });
}
