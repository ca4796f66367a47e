import type { Cell } from '../../../core/grid.ts';
import { isOwnedElsewhere } from '../../platform/dom.ts';
import { actionOf, isPlain, RESET_ZOOM_KEY, ZOOM_KEYS } from '../../platform/key-bindings.ts';
import { say } from '../../platform/language.ts';
import { describeNeighbourhood } from '../labels.ts';
import { windowPointOf, type WindowPoint } from '../viewport.ts';
import { chordOr, type Controls } from './controls.ts';
import { nextUnfinished, stepCursor } from './cursor.ts';

export function bindKeyboard(board: Controls): void {
  const { viewport } = board;
  /** Where the mouse is, if it has moved since the cursor last did. */
  let pointer: WindowPoint | undefined;

  function cellAtPointer(): Cell | undefined {
    return board.options.keysAtPointer && pointer ? viewport.cellUnder(pointer) : undefined;
  }

  function moveCursor(cell: Cell): void {
    pointer = undefined;
    board.moveCursor(cell);
  }

  function play(action: 'open' | 'flag', at: number): void {
    const pointed = cellAtPointer();
    const cell = pointed ?? board.cursor;
    if (pointed === undefined) moveCursor(cell);
    const move =
      action === 'open' ? chordOr('open', board.expected, cell) : ({ kind: 'mark', cell } as const);
    board.play(move, { at, device: 'keyboard' });
  }

  function jump(direction: 1 | -1): void {
    const next = nextUnfinished(board.scene.position, board.orientation, board.cursor, direction);
    if (next === undefined) board.say(say('board.noUnfinished'));
    else moveCursor(next);
  }

  /** Each of these returns whether the key was its own. */
  function navigate(event: KeyboardEvent): boolean {
    const next = event.altKey
      ? undefined
      : stepCursor(board.orientation, board.cursor, event.key, event.ctrlKey || event.metaKey);
    if (next !== undefined) moveCursor(next);
    return next !== undefined;
  }

  function zoom(event: KeyboardEvent): boolean {
    const factor = ZOOM_KEYS[event.key];
    if (!isPlain(event) || (!factor && event.key !== RESET_ZOOM_KEY)) return false;
    if (factor) viewport.zoomBy(factor);
    else viewport.resetZoom();
    viewport.bringIntoView(board.cursor);
    return true;
  }

  function act(event: KeyboardEvent): boolean {
    const action = actionOf(event, board.options.keys);
    switch (action) {
      case 'open':
      case 'flag':
        if (!event.repeat) play(action, event.timeStamp);
        return true;
      case 'next':
        jump(event.shiftKey ? -1 : 1);
        return true;
      case 'describe':
        board.say(describeNeighbourhood(board.scene.position, board.orientation, board.cursor));
        return true;
      default:
        return false;
    }
  }

  board.listen('mousemove', (event) => (pointer = windowPointOf(event)));
  board.listen('keydown', (event) => {
    const onBoard = viewport.element.contains(event.target as Node);
    if (event.defaultPrevented || board.scene.concealed) return;
    if (!onBoard && isOwnedElsewhere(event)) return;
    // With nothing in focus the keys are the board's, so that a fresh page is playable at once.
    const focused = onBoard || event.target === document.body;
    const handled = focused
      ? navigate(event) || zoom(event) || act(event)
      : cellAtPointer() !== undefined && act(event);
    if (handled) event.preventDefault();
  });
}
