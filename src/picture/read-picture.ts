// From pixels to a position. docs/pictures.md describes the stages.

import { pointOf, type Cell, type Point } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { message } from '../messages/message.ts';
import type { Board } from './board.ts';
import { cutSides, unframedSides } from './cut.ts';
import { doubtfulCells, doubtfulEdges } from './doubts.ts';
import { findEdges } from './edges.ts';
import { checkPictureSize, damagedPicture } from './header.ts';
import { boxOf } from './mesh.ts';
import { flatten, quantile, range, type Colour } from './pixels.ts';
import type { Picture, PictureOptions, PictureReading } from './reading.ts';
import { searchBetween, searchPicture } from './search.ts';

/** A larger picture is scaled down first: its cells have detail to spare. */
const WORKING_PIXELS = 4_000_000;

/** Finds the Minesweeper board in a picture and reads it, or raises an `InputError`. */
export function readPicture(source: Picture, { corners }: PictureOptions = {}): PictureReading {
  checkPictureSize(source.width, source.height);
  if (source.data.length !== source.width * source.height * 4) throw damagedPicture();
  const scale = Math.ceil(Math.sqrt((source.width * source.height) / WORKING_PIXELS));
  const picture = flatten(source, scale);
  const edges = findEdges(picture);
  const scaled = ([x, y]: Point): Point => [x / scale, y / scale];
  const board = corners
    ? searchBetween(picture, edges, [scaled(corners[0]), scaled(corners[1])])
    : searchPicture(picture, edges);
  if (board) return report(picture, board, scale, corners !== undefined);
  throw new InputError(
    'position',
    'picture',
    message(corners ? 'picture.noGrid' : 'picture.noBoard'),
  );
}

function report(
  picture: Picture,
  board: Board,
  scale: number,
  isPlacedByHand: boolean,
): PictureReading {
  const { grid, mesh, extent, symbols } = board;
  const inRows = <T>(cells: T[]): T[][] =>
    range(grid.height).map((y) => cells.slice(y * grid.width, (y + 1) * grid.width));
  const first = boxOf(mesh, extent.left, extent.top);
  const unframed = unframedSides(picture, board);
  const doubts = [
    ...doubtfulCells(board, unframed),
    ...(isPlacedByHand ? [] : doubtfulEdges(board)),
  ];
  const doubtful = [...new Set(doubts)].sort((a, b) => a - b);
  const cut = cutSides(board, unframed);
  const exploded = explodedMine(board);
  const isAllShown =
    cut.length === 0 && doubtful.length === 0 && !symbols.some((symbol) => symbol === 'H');
  return {
    lattice: {
      origin: [first.left * scale, first.top * scale],
      pitch: [first.width * scale, first.height * scale],
      columns: grid.width,
      rows: grid.height,
    },
    rows: inRows(symbols).map((row) => row.join('')),
    exploded: exploded === undefined ? null : pointOf(grid, exploded),
    groups: inRows(lookAlikes(board, doubtful)),
    doubtful: doubtful.map((cell) => pointOf(grid, cell)),
    cut,
    mines: isAllShown ? symbols.filter((symbol) => symbol === 'F' || symbol === '*').length : null,
  };
}

/** Sure groups with one symbol are joined, since only a chequer or noise has parted them. */
function lookAlikes({ groups, symbols }: Board, doubtful: Cell[]): number[] {
  const isDoubtful = new Set(doubtful);
  const keys = groups.map(({ cells, symbol, tile }, at) =>
    cells.every((cell) => isDoubtful.has(cell)) ? at : symbol + tile.guess,
  );
  const numbers = symbols.map(() => 0);
  groups.forEach(({ cells }, at) => {
    for (const cell of cells) numbers[cell] = keys.indexOf(keys[at]!);
  });
  return numbers;
}

/** The only mine on show, or the one that is much redder than the rest. */
function explodedMine({ symbols, tiles }: Board): Cell | undefined {
  const mines = range(symbols.length).filter((cell) => symbols[cell] === '*');
  if (mines.length < 2) return mines[0];
  const redness = ([red, green, blue]: Colour): number => red - (green + blue) / 2;
  const heats = mines.map(
    (cell) => redness(tiles[cell]!.ground) + redness(tiles[cell]!.glyph!.ink),
  );
  const usual = quantile(heats, 0.4);
  const hot = mines.filter((_, at) => heats[at]! > usual + 50);
  return hot.length === 1 ? hot[0] : undefined;
}
