import { askToDisclose } from './disclosure.tsx';
import type { PlayArea } from './play-area.ts';

export function retryBoard(play: PlayArea): void {
  const { controller } = play;
  const cost = controller.outlastsNewGame ? 'retry.costKept' : 'retry.costAbandoned';
  askToDisclose(play, { title: 'command.retry', cost, action: 'retry.confirm' }, () =>
    play.show(() => controller.retry()),
  );
}
