// The `analysis=` link of JSMinesweeper: a size, and then runs of equal cells, in base 62.

import { checkBoardSize } from '../../core/board-size.ts';
import { area, neighbours } from '../../core/grid.ts';
import { InputError } from '../../core/input-error.ts';
import { isOpen, Tile, type Position } from '../../core/position.ts';
import { message, type Message } from '../../messages/message.ts';

const FIELD = /(?:^|[?&;\s])analysis=([a-z\d]*)/i;
const DIGITS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** Each kind of cell has `base` of the digits, in which the length of a run of it is written. */
interface Kind {
  readonly tile: Tile;
  readonly base: number;
  /** Whether it has been taken off the numbers around it. */
  readonly isDeducted?: true;
}

const KINDS: readonly Kind[] = [
  ...[10, 7, 5, 5, 4, 3, 3, 1, 1].map((base, tile) => ({ tile, base })),
  { tile: Tile.hidden, base: 4, isDeducted: true },
  { tile: Tile.hidden, base: 10 },
  { tile: Tile.flag, base: 8, isDeducted: true },
  { tile: Tile.flag, base: 1 },
];

const RUN_DIGITS = KINDS.flatMap((kind) =>
  Array.from({ length: kind.base }, (_, value) => ({ kind, value })),
);

/** Nothing if the text has no such link. */
export function findJsMinesweeperLink(text: string): Position | undefined {
  const code = FIELD.exec(text)?.[1];
  if (code === undefined) return undefined;
  if (code.length < 8) throw fault(message('format.jsminesweeper.short'));
  const digits = Array.from(code, (digit) => DIGITS.indexOf(digit));
  const numberAt = (start: number, end: number): number =>
    digits.slice(start, end).reduce((sum, digit) => sum * DIGITS.length + digit);
  const size = checkBoardSize({
    width: numberAt(0, 2),
    height: numberAt(2, 4),
    mines: numberAt(4, 8),
  });
  const kinds = expandRuns(digits.slice(8), area(size));
  const tiles = Uint8Array.from(kinds, ({ tile }, cell) => {
    if (!isOpen(tile)) return tile;
    const number = tile + neighbours(size, cell).filter((near) => kinds[near]!.isDeducted).length;
    if (!isOpen(number)) throw fault(message('format.jsminesweeper.number'));
    return number;
  });
  return { ...size, tiles };
}

function expandRuns(digits: readonly number[], cells: number): Kind[] {
  const runs: { kind: Kind; length: number }[] = [];
  for (const digit of digits) {
    const { kind, value } = RUN_DIGITS[digit]!;
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, length: 0 });
    const run = runs.at(-1)!;
    run.length = kind.base === 1 ? run.length + 1 : run.length * kind.base + value;
  }
  const found = runs.reduce((sum, { length }) => sum + length, 0);
  if (found !== cells) throw fault(message('error.link.cells', { expected: cells, found }));
  return runs.flatMap(({ kind, length }) => new Array<Kind>(length).fill(kind));
}

function fault(reason: Message): InputError {
  return new InputError('link', 'analysis', reason);
}
