import { expect, test } from 'vitest';
import { Tile } from '../../../core/position.ts';
import { MouseButtons } from './mouse-buttons.ts';

const position = { width: 3, height: 1, mines: 1, tiles: [1, Tile.hidden, Tile.hidden] };
const BUTTONS = { L: 'left', M: 'middle', R: 'right' };

/** `+L1` presses the left button on cell 1, and `-L` releases it outside the board. */
function movesOf(script, { clickChords = true, ...press } = {}) {
  const buttons = new MouseButtons();
  return script.split(' ').flatMap(([sign, letter, cell]) => {
    const target = { position, clickChords, cell: cell && Number(cell) };
    const button = BUTTONS[letter];
    const move =
      sign === '+' ? buttons.press(button, target, press) : buttons.release(button, target);
    return move ? [`${move.kind} ${move.cell ?? 'outside'}`] : [];
  });
}

test.each([
  ['left opens the cell under the release', '+L1 -L2', ['open 2']],
  ['a release outside counts as a click on nothing', '+L1 -L', ['open outside']],
  ['right flags on the press, and dragging paints nothing', '+R1 -R2', ['mark 1']],
  ['right on a number is a wasted click', '+R0 -R0', ['mark 0']],
  ['left on a number chords', '+L0 -L0', ['chord 0']],
  ['middle chords', '+M0 -M0', ['chord 0']],
  ['left then right chords once', '+L0 +R0 -L0 -R0', ['chord 0']],
  ['right then left chords once', '+R0 +L0 -R0 -L0', ['chord 0']],
  ['both on a covered cell neither flag nor open', '+L1 +R1 -R1 -L1', ['chord 1']],
  ['the 1.5 click', '+R1 +L0 -L0 -R0', ['mark 1', 'chord 0']],
  ['tapping one button while holding the other', '+R0 +L0 -L0 +L0 -L0 -R0', ['chord 0', 'chord 0']],
  ['a release with no press', '-L1', []],
])('%s', (_, script, moves) => {
  expect(movesOf(script)).toEqual(moves);
});

test('with click chords off, Shift and a double-click still chord', () => {
  expect(movesOf('+L0 -L0', { clickChords: false })).toEqual(['open 0']);
  expect(movesOf('+L0 -L0', { clickChords: false, shift: true })).toEqual(['chord 0']);
  expect(movesOf('+L0 -L0', { clickChords: false, double: true })).toEqual(['chord 0']);
});
