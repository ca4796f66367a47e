import type { Move } from '../../../core/move.ts';
import { windowPointOf } from '../viewport.ts';
import type { Controls, InputSource } from './controls.ts';
import { MouseButtons, type Button, type Target } from './mouse-buttons.ts';

/** By `MouseEvent.button`. */
const BUTTONS: readonly Button[] = ['left', 'middle', 'right'];
/** In `MouseEvent.buttons`. */
const MASKS = { left: 1, right: 2, middle: 4 } as const;

/**
 * Listens to mouse events, not pointer events: they report each button's press and release, and
 * count double-clicks by the player's own system setting.
 */
export function bindMouse(board: Controls): InputSource {
  const { viewport } = board;
  let buttons = new MouseButtons();

  function targetOf(event: MouseEvent): Target {
    const { clickChords, device } = board.options;
    return {
      position: board.expected,
      cell: viewport.cellUnder(windowPointOf(event)),
      // A trackpad cannot press two buttons, so it must be able to chord with one.
      clickChords: clickChords || device !== 'mouse',
    };
  }

  function play(move: Move | undefined, event: MouseEvent, target: Target): void {
    const device = board.options.device === 'trackpad' ? 'trackpad' : 'mouse';
    if (move) board.play(move, { at: event.timeStamp, device });
    board.preview(buttons.preview(target));
  }

  function onPress(event: MouseEvent): void {
    const button = BUTTONS[event.button];
    const onBoard =
      viewport.element.contains(event.target as Node) && viewport.covers(windowPointOf(event));
    if (!button || (!onBoard && buttons.held.size === 0)) return;
    // No text selection and no middle-button autoscroll.
    event.preventDefault();
    const target = targetOf(event);
    // Moving the focus is slow, so it is done before the release.
    if (target.cell !== undefined && !board.scene.locked) board.aimAt(target.cell);
    if (event.ctrlKey && button !== 'middle' && buttons.held.size === 0) {
      // Browsers on macOS disagree on which button a Ctrl+click releases, so none is held.
      play({ kind: 'mark', cell: target.cell }, event, target);
    } else {
      const double = event.detail > 0 && event.detail % 2 === 0;
      play(buttons.press(button, target, { shift: event.shiftKey, double }), event, target);
    }
  }

  function onRelease(event: MouseEvent): void {
    const button = BUTTONS[event.button];
    if (!button || !buttons.held.has(button)) return;
    // On Linux, releasing the middle button would paste whatever was last selected.
    if (button === 'middle') event.preventDefault();
    const target = targetOf(event);
    play(buttons.release(button, target), event, target);
  }

  function onMove(event: MouseEvent): void {
    if (buttons.held.size === 0) return;
    const missedRelease = [...buttons.held].some((button) => !(event.buttons & MASKS[button]));
    if (missedRelease) reset();
    else board.preview(buttons.preview(targetOf(event)));
  }

  function reset(): void {
    buttons = new MouseButtons();
    board.preview();
  }

  // Windows opens its menu on release, wherever the pointer has slid to by then.
  let pressedOnBoard = false;
  board.listen('mousedown', (event) => {
    onPress(event);
    pressedOnBoard = buttons.held.size > 0;
  });
  board.listen('contextmenu', (event) => {
    if (pressedOnBoard || viewport.element.contains(event.target as Node)) event.preventDefault();
    pressedOnBoard = false;
  });
  board.listen('mouseup', onRelease);
  board.listen('mousemove', onMove);
  return { reset };
}
