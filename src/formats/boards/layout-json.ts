// What `surefoot generate --json` prints: a line of JSON for each board.

import * as v from 'valibot';
import { checkBoardSize } from '../../core/board-size.ts';
import { checkedCellAt } from '../../core/grid.ts';
import { InputError } from '../../core/input-error.ts';
import { layoutFromCells } from '../../core/layout.ts';
import { message } from '../../messages/message.ts';
import type { FileContent } from '../content.ts';
import { checkAtLine } from '../faults.ts';
import { parseJson } from '../json-file.ts';
import { checkShape, wholeNumber } from '../json.ts';
import { linesOf } from '../text.ts';

const point = v.strictTuple([wholeNumber, wholeNumber]);

const BOARD = v.object({
  width: v.number(),
  height: v.number(),
  mines: v.number(),
  mineCells: v.array(point),
  start: v.optional(point),
});

export function isLayoutJson(text: string): boolean {
  return /^\s*\{/.test(text) && /"mineCells"\s*:/.test(text);
}

/** A board a line, or else one board that a tool such as `jq` has spread over many. */
export function parseLayoutJson(text: string): FileContent[] {
  const lines = linesOf(text);
  if (lines[0]?.text === '{') return [parseBoard(text)];
  return lines.map((line) => checkAtLine(line.number, () => parseBoard(line.text)));
}

function parseBoard(text: string): FileContent {
  const { mineCells, start, ...stated } = checkShape(BOARD, parseJson(text));
  const size = checkBoardSize(stated);
  if (mineCells.length !== size.mines) {
    const counts = { expected: size.mines, found: mineCells.length };
    throw new InputError('layout', 'mineCells', message('format.mine-count', counts));
  }
  const mines = mineCells.map((mine) => checkedCellAt(size, mine));
  const layout = layoutFromCells(size, mines);
  if (!start) return { format: 'json', kind: 'layout', layout };
  const cell = checkedCellAt(size, start);
  if (layout.isMine[cell]) {
    throw new InputError('layout', 'start', message('error.link.start', { start: start.join() }));
  }
  return { format: 'json', kind: 'layout', layout, start: cell };
}
