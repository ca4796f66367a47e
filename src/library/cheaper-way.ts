import * as coach from '../coach/cheaper-way/cheaper-way.ts';
import { formatBoardSize, sameSize, sizeOf } from '../core/board-size.ts';
import { cellName, pointOf, type Cell, type Point } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { adjacentMines, type Layout } from '../core/layout.ts';
import type { MoveKind } from '../core/move.ts';
import { isOpen, isOpenable, Tile, type Position } from '../core/position.ts';
import { WIN_RULES, type WinRule } from '../core/record.ts';
import { message } from '../messages/message.ts';
import { checkCell, checkOption, checkOptions } from './arguments.ts';
import { checkLayout, type PlainLayout } from './layout.ts';
import { checkPosition } from './position.ts';

/** One click. Its `kind` names the method of `Game` that makes it. */
export interface PlainMove {
  readonly kind: MoveKind;
  readonly cell: Point;
}

/** Where the cheaper way sets out from, and what it has to do. */
export interface CheaperWayOptions {
  /** A position of this layout, with any flags and question marks. By default all is covered. */
  readonly position?: Position;
  /** With `flags`, flagging exactly the mines wins too. The default is `open`. */
  readonly winRule?: WinRule;
  /** A cell to open before any other. By default the search chooses, which may save a click. */
  readonly start?: Point;
}

/**
 * A short list of opens, marks and chords that wins, found with knowledge of the mines. With no
 * options it is never longer than greedy ZiNi. The same arguments always give the same moves.
 *
 * @throws InputError if the position is lost or is not of this layout, or `start` is a mine.
 */
export function findCheaperWay(layout: PlainLayout, options?: CheaperWayOptions): PlainMove[] {
  const mines = checkLayout(layout);
  const { position, winRule = 'open', start } = checkOptions(options);
  const way = coach.findCheaperWay(mines, {
    position: position === undefined ? undefined : checkFit(mines, checkPosition(position)),
    winRule: checkOption('win rule', winRule, WIN_RULES),
    start: start === undefined ? undefined : checkStart(mines, start),
  });
  return way.map(({ kind, cell }) => ({ kind, cell: pointOf(mines, cell) }));
}

function checkStart(layout: Layout, point: unknown): Cell {
  const start = checkCell(layout, point);
  if (!layout.isMine[start]) return start;
  const cell = cellName(layout, start);
  throw new InputError('cell', 'start', message('library.cheaperWay.start', { cell }));
}

/** The position as a game would show it, in which a given mine is a flag. */
function checkFit(layout: Layout, position: Position): Position {
  if (!sameSize(layout, position)) {
    const sizes = { position: formatBoardSize(position), layout: formatBoardSize(layout) };
    throw new InputError('position', 'position', message('library.cheaperWay.size', sizes));
  }
  const numbers = adjacentMines(layout);
  const tiles = Uint8Array.from(position.tiles, (tile, cell) => {
    if (isOpenable(tile) || tile === Tile.flag) return tile;
    if (layout.isMine[cell] && tile === Tile.givenMine) return Tile.flag;
    if (!layout.isMine[cell] && tile === numbers[cell]) return tile;
    const fault =
      isOpen(tile) || tile === Tile.givenMine
        ? message('library.cheaperWay.tile', { cell: cellName(layout, cell) })
        : message('library.cheaperWay.lost');
    throw new InputError('position', 'position', fault);
  });
  return { ...sizeOf(layout), tiles };
}
