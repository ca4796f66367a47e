import type { GameController } from './controller.ts';
import { askToDisclose } from './disclosure.tsx';
import type { PlayArea } from './play-area.ts';

export function retryBoard(play: PlayArea): void {
  const { controller } = play;
  const cost = controller.outlastsNewGame ? 'retry.costKept' : 'retry.costAbandoned';
  askToDisclose(play, { title: 'command.retry', cost, action: 'retry.confirm' }, () =>
    play.show(() => retry(controller)),
  );
}

/** A challenge is tried again against its ghost. */
function retry(controller: GameController): void {
  const { header } = controller.session.game;
  if (!header.challenge) {
    controller.retry();
    return;
  }
  const { layout } = controller.session.disclose('retry').record;
  controller.playCopy({ record: { header, layout, log: [] } });
}
