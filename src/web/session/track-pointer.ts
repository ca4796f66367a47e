import { TRACK_UNITS } from '../../core/track.ts';
import { windowPointOf } from '../board/viewport.ts';
import type { PlayArea } from './play-area.ts';

/** Movement is sampled this often, which keeps a track to about 80 bytes a second. */
const INTERVAL_MS = 35;
/** Left, right and middle have the same bits in a mouse event as in a track. */
const BUTTONS = 0b111;

/** Notes the mouse's way through each game, for its replay. */
export function trackPointer({ controller, board }: PlayArea): void {
  let lastAt = -Infinity;

  function note(event: MouseEvent): void {
    const { type, timeStamp, buttons, target } = event;
    const playing = controller.session;
    const startsGame =
      type !== 'mousemove' && !playing.game.started && board.element.contains(target as Node);
    if (!playing.running && !startsGame) return;
    if (type === 'mousemove' && timeStamp - lastAt < INTERVAL_MS) return;
    lastAt = timeStamp;
    const [x, y] = board.orientation.turn(board.viewport.placeOf(windowPointOf(event)));
    const sample = { x: Math.floor(x * TRACK_UNITS), y: Math.floor(y * TRACK_UNITS) };
    playing.notePointer({ ...sample, buttons: buttons & BUTTONS }, timeStamp);
  }

  // Before the board hears of it, so that the release which ends a game is in its track.
  for (const type of ['mousemove', 'mousedown', 'mouseup'] as const) {
    addEventListener(type, note, { capture: true, passive: true });
  }
}
