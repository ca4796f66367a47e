import { area, cellName, type Grid } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { Tile, type Position } from '../core/position.ts';
import { SIDES, type ShownPosition, type Side } from '../core/shown-position.ts';
import { decodeText } from '../formats/decode.ts';
import { parseMine } from '../formats/mine.ts';
import { inEnglish } from '../messages/english.ts';
import { message } from '../messages/message.ts';
import { checkOption, checkSize, checkSource, isObject, refusal } from './arguments.ts';

/**
 * Reads a position in the `.mine` format, from text or from the bytes of a file.
 *
 * @throws InputError with the line at fault as its `place`.
 */
export function parsePosition(source: string | Uint8Array): Position {
  const contents = checkSource(source);
  return fitForJson(parseMine(typeof contents === 'string' ? contents : decodeText(contents)));
}

/** JSON would write a typed array as an object with no length. This makes it write a list. */
export function fitForJson<Shown extends ShownPosition>(position: Shown): Shown {
  const { tiles } = position;
  if (ArrayBuffer.isView(tiles) && !('toJSON' in tiles)) {
    Reflect.defineProperty(tiles, 'toJSON', { value: tilesAsList });
  }
  return position;
}

function tilesAsList(this: ArrayLike<Tile>): Tile[] {
  return Array.from(this);
}

export function checkPosition(position: unknown): Position {
  if (!isObject(position))
    throw refusal('position', 'position', 'library.wrong.position', position);
  const size = checkSize(position);
  const { width, height, mines } = size;
  return { width, height, mines, tiles: checkTiles(size, position.tiles) };
}

/** A total may be left out only where `cut` is given, so that a misspelt `mines` is still refused. */
export function checkShownPosition(position: unknown): ShownPosition {
  if (!isObject(position) || position.cut === undefined) return checkPosition(position);
  const cut = checkSides(position.cut);
  const mines = position.mines ?? undefined;
  if (mines !== undefined && cut.length === 0) return checkPosition(position);
  const { width, height, tiles } = checkPosition({ ...position, mines: 0 });
  if (mines === undefined) return { width, height, tiles, cut };
  if (typeof mines === 'number' && Number.isInteger(mines) && mines >= 0)
    return { width, height, mines, tiles, cut };
  throw refusal('size', 'mines', 'library.wrong.sizeField', mines);
}

function checkSides(cut: unknown): Side[] {
  if (!Array.isArray(cut)) throw refusal('position', 'cut', 'library.wrong.cut', cut);
  return Array.from(cut, (side) => checkOption('cut', side, SIDES));
}

function checkTiles(grid: Grid, given: unknown): ArrayLike<Tile> {
  if (!isObject(given)) throw refusal('position', 'tiles', 'library.wrong.tiles', given);
  // A copy of the tiles has no `toJSON`, and so comes back from JSON as `{ 0: 9, 1: 9, … }`.
  const tiles = (
    typeof given.length === 'number' ? given : Object.values(given)
  ) as ArrayLike<Tile>;
  const cells = area(grid);
  if (tiles.length !== cells) {
    const counts = { cells, tiles: tiles.length };
    throw new InputError('position', 'tiles', message('library.tileCount', counts));
  }
  if (tiles instanceof Uint8Array && areTiles(tiles)) return tiles;
  for (let cell = 0; cell < cells; cell++) {
    const tile = tiles[cell]!;
    if (Number.isInteger(tile) && tile >= 0 && tile <= Tile.givenMine) continue;
    throw refusal('position', inEnglish(cellName(grid, cell)), 'library.wrong.tile', tile);
  }
  return tiles;
}

/** Tiles fill the low four bits, so bytes can be checked eight at a time, with no branch. */
function areTiles(bytes: Uint8Array): boolean {
  const { length } = bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, length);
  let bits = 0;
  let at = 0;
  for (; at + 8 <= length; at += 8) bits |= view.getInt32(at, true) | view.getInt32(at + 4, true);
  for (; at < length; at++) bits |= bytes[at]!;
  return (bits & 0xf0f0_f0f0) === 0;
}
