import { isMove } from '../../core/record.ts';
import { playCopy, session } from '../play/current.ts';
import { board } from '../play/main-board.ts';
import { announce } from '../ui/status.tsx';
import { withConsent } from './consent.tsx';

export function undoMove(): void {
  withConsent({ title: 'Undo', action: 'Undo the move' }, () => {
    const { game, recording } = session.value;
    if (game.over) {
      // The loss is in the history already, so play goes on in a copy.
      const { log } = game.record;
      const { cell = 0 } = log.findLast(isMove)!;
      playCopy(
        {
          ...recording,
          record: { ...game.record, log: [...log, { kind: 'undo', timeMs: game.timeMs }] },
        },
        { running: true },
      );
      board.pointAt(cell);
    } else {
      session.value.undo();
    }
    announce('Move undone');
    board.focus();
  });
}
