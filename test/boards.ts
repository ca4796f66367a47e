// Boards as pictures, for unit and browser tests.

import { sizeOf } from '../src/core/board-size.ts';
import { GameState } from '../src/core/game-state.ts';
import { layoutFromCells } from '../src/core/layout.ts';

/** Rows of `*` for a mine and `.` for a safe cell. */
export function layoutOf(...rows) {
  const cells = [...rows.join('')].flatMap((symbol, cell) => (symbol === '*' ? [cell] : []));
  return layoutFromCells({ width: rows[0].length, height: rows.length }, cells);
}

/** `#` hidden, `F` flag, `?` question mark, `*` mine, `!` exploded, `X` wrong flag. */
export function pictureOf({ width, tiles }) {
  const symbols = Array.from(tiles, (tile) => '012345678#F?*!X'[tile]).join('');
  return symbols.match(new RegExp(`.{${width}}`, 'g'));
}

export function headerOf(size, fields = {}) {
  return {
    id: 'test',
    size: sizeOf(size),
    deal: 'opening',
    winRule: 'open',
    origin: 'dealt',
    date: Date.UTC(2026, 0, 1),
    device: 'mouse',
    ...fields,
  };
}

/** Plays moves such as `'open 2,0'`, a second apart. Other entries are given as objects. */
export function gameOf(layout, moves = [], fields = {}) {
  const log = moves.map((move, index) => ({ timeMs: index * 1000, ...actionOf(layout, move) }));
  return new GameState({ header: headerOf(layout, fields), layout, log });
}

function actionOf({ width }, move) {
  if (typeof move !== 'string') return move;
  const [kind, x, y] = move.split(/[ ,]/);
  return x === undefined ? { kind } : { kind, cell: Number(y) * width + Number(x) };
}
