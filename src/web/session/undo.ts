import { isMove } from '../../core/record.ts';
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
      controller.playCopy({ ...finished, record: { ...finished.record, log } }, { running: true });
      board.pointAt(game.log.findLast(isMove)!.cell ?? 0);
    } else {
      controller.session.undo();
    }
    ui.announce(say('aid.undone'));
    board.focus();
  });
}
