import * as v from 'valibot';
import { isMove } from '../../core/record.ts';
import { recall, remember } from '../platform/tab-storage.ts';
import type { PlayArea } from './play-area.ts';

const KEPT = v.object({
  gameId: v.string(),
  flagMode: v.boolean(),
  cursor: v.number(),
  view: v.object({ left: v.number(), top: v.number(), zoom: v.optional(v.number()) }),
});
const KEPT_TEXT = v.pipe(v.string(), v.parseJson(), KEPT);

/** A reload returns to the same pan, zoom and tap mode. A new tab goes to the last move. */
export function keepPlace({ controller, board, flagMode }: PlayArea): void {
  const { header, log } = controller.session.game;
  const { success, output: kept } = v.safeParse(KEPT_TEXT, recall('place'));
  if (success && kept.gameId === header.id) {
    flagMode.value = kept.flagMode;
    board.returnTo(kept);
  } else {
    const cursor = log.findLast(isMove)?.cell;
    if (cursor !== undefined) board.returnTo({ cursor });
  }

  function keep(): void {
    const gameId = controller.session.game.header.id;
    remember('place', JSON.stringify({ gameId, flagMode: flagMode.value, ...board.place }));
  }
  // A phone may end a hidden tab with no further event.
  document.addEventListener('visibilitychange', keep);
  addEventListener('pagehide', keep);
}
