import { obviousMines } from '../../core/obvious-mines.ts';
import { hasAid, isMove } from '../../core/record.ts';
import { tryAgainFrom } from '../../core/setup.ts';
import { say } from '../platform/language.ts';
import { withConsent } from './consent.tsx';
import type { PlayArea } from './play-area.ts';

export function undoMove(play: PlayArea): void {
  const { controller, board, ui } = play;
  withConsent(play, { title: 'command.undo', action: 'aid.undoMove' }, () => {
    const { game, finished } = controller.session;
    if (!controller.session.hasRoomFor({ kind: 'undo' })) return;
    if (finished) {
      // The loss is in the history already, so play goes on in a copy.
      const log = [...finished.record.log, { kind: 'undo', timeMs: game.timeMs } as const];
      const record = tryAgainFrom({ ...finished.record, log }, log.length);
      controller.playCopy({ ...finished, record }, { running: true });
      board.pointAt(game.log.findLast(isMove)!.cell ?? 0);
    } else {
      const { session } = controller;
      const isAssisted = play.data.settings.value.flagsObvious && hasAid(game.log, 'flags');
      // The assist's flags go with the move that led to them.
      do session.undo();
      while (isAssisted && game.canUndo && obviousMines(game.position).length > 0);
    }
    ui.announce(say('aid.undone'));
    board.focus();
  });
}
