import type { AccessibleGrid } from '../accessible-grid.ts';
import { chordOr, type Controls } from './controls.ts';

/** Screen readers and voice control move the focus themselves, and click with no press. */
export function bindAssistive(board: Controls, grid: AccessibleGrid): void {
  let pressed = false;
  grid.element.addEventListener('pointerdown', (event) => (pressed = event.buttons !== 0));
  grid.element.addEventListener('click', (event) => {
    const cell = grid.cellOf(event.target);
    if (cell === undefined || (pressed && event.detail > 0)) return;
    const move = chordOr(board.options.flagMode ? 'mark' : 'open', board.scene.position, cell);
    board.play(move, { at: event.timeStamp, device: 'keyboard' });
  });
  board.viewport.element.addEventListener('focusin', (event) => {
    const cell = grid.cellOf(event.target);
    if (cell === undefined) grid.focus();
    else if (cell !== board.cursor) board.moveCursor(cell);
  });
}
