// Stage 6: the tiles that look alike. A dozen groups are easier to name than hundreds of cells.

import type { Cell } from '../core/grid.ts';
import type { Glyph } from './appearance.ts';
import { GLYPHS } from './network.ts';
import { difference, range, sum } from './pixels.ts';
import type { Tile } from './tiles.ts';

export interface Group {
  readonly cells: Cell[];
  /** Its first tile, with which the others were compared. */
  readonly tile: Tile;
  /** The mean chance of each of `GLYPHS`, unless the tiles are blank. */
  readonly chances: number[] | undefined;
  /** Whether a larger group seems to be the same glyph, and yet looks quite different. */
  readonly hasRival: boolean;
  /** A cell or two with a stray mark or a rival: perhaps a pointer or a button lies there. */
  readonly isOdd: boolean;
}

const MAX_ODD = 2;

/** Largest first. */
export function groupTiles(tiles: Tile[]): Group[] {
  const groups: { tile: Tile; cells: Cell[] }[] = [];
  tiles.forEach((tile, cell) => {
    let nearest: { cells?: Cell[]; distance: number } = { distance: 1 };
    for (const group of groups) {
      const distance = tileDistance(group.tile, tile);
      if (distance < nearest.distance) nearest = { cells: group.cells, distance };
    }
    if (nearest.cells) nearest.cells.push(cell);
    else groups.push({ tile, cells: [cell] });
  });
  const meanChances = (cells: Cell[]): number[] =>
    range(GLYPHS.length).map(
      (glyph) => sum(cells.map((cell) => tiles[cell]!.chances![glyph]!)) / cells.length,
    );
  return groups
    .sort((a, b) => b.cells.length - a.cells.length)
    .map(({ tile, cells }) => {
      const usual = groups.find((other) => other.tile.guess === tile.guess)!.tile;
      const chances = tile.glyph && meanChances(cells);
      const isPlain = cells.length > MAX_ODD && Math.max(...(chances ?? [])) > 0.9;
      const hasRival = !isPlain && areUnlike(tile, usual);
      const isOdd = cells.length <= MAX_ODD && (tile.guess === '~' || hasRival);
      return { tile, cells, chances, hasRival, isOdd };
    });
}

/** Whether two glyphs differ by more than noise can explain. Some looks dim a number that is met. */
function areUnlike({ glyph: a }: Tile, { glyph: b }: Tile): boolean {
  if (!a || !b) return false;
  const tolerance = difference(a.ink, b.ink) > 70 ? 0.3 : 0.6;
  return shapeDistance(a, b) > tolerance || Math.abs(a.height - b.height) > 0.22;
}

/** Below 1 for tiles that look alike. */
function tileDistance(a: Tile, b: Tile): number {
  if (!a.glyph || !b.glyph) {
    return a.glyph === b.glyph
      ? Math.max(surfaceDistance(a, b), Math.abs(a.sheen - b.sheen) / 14)
      : Infinity;
  }
  const colours = Math.max(
    difference(a.ground, b.ground) / 30,
    difference(a.glyph.ink, b.glyph.ink) / 45,
  );
  if (colours >= 1) return colours;
  // Shapes that the network tells apart must be all but the same to be taken as one.
  return Math.max(colours, shapeDistance(a.glyph, b.glyph) / (a.guess === b.guess ? 0.45 : 0.15));
}

/** Like `tileDistance`, for what lies under and round any glyph. */
export function surfaceDistance(a: Tile, b: Tile, sameGround = 6): number {
  // A grid line that falls a pixel to one side changes a rim. A bevel changes two, in opposite ways.
  const relief = ({ rim: [top, right, bottom, left] }: Tile): number =>
    (top! + left! - right! - bottom!) / 2;
  return Math.max(
    difference(a.ground, b.ground) / sameGround,
    Math.abs(relief(a) - relief(b)) / 28,
  );
}

/** The share of two glyphs' ink that they do not have in common. */
function shapeDistance(a: Glyph, b: Glyph): number {
  let [apart, either] = [0, 0];
  for (let at = 0; at < a.shape.length; at++) {
    apart += Math.abs(a.shape[at]! - b.shape[at]!);
    either += Math.max(a.shape[at]!, b.shape[at]!);
  }
  return apart / either;
}
