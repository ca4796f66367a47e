// Stage 5: how far the board goes, found by adding a row or column for as long as it holds cells.

import { SIDES, type Side } from '../core/shown-position.ts';
import { beyond, cellsOf, edgeOf, type Extent } from './extent.ts';
import type { Mesh } from './mesh.ts';
import { difference, quantile } from './pixels.ts';
import type { Picture } from './reading.ts';
import { isClearDigit, isMostlyStrays, type Tile, type TileAt } from './tiles.ts';

/** A row or column that a crop clips is read if this much of it shows. */
const MIN_VISIBLE = 0.62;
/** A pointer or a button may hide the rest of a row. */
const MIN_SHARE = 0.65;
const UNSURE_SHARE = 0.45;
const SAME_GROUND = 10;
const MOST_WITHOUT_DIGITS = 500;

/** The cells of the mesh that are in the picture. */
export function limitsOf({ width, height }: Picture, { origin, pitch }: Mesh): Extent {
  return {
    left: Math.ceil(-origin[0] / pitch[0] - (1 - MIN_VISIBLE)),
    top: Math.ceil(-origin[1] / pitch[1] - (1 - MIN_VISIBLE)),
    right: Math.floor((width - origin[0]) / pitch[0] + (1 - MIN_VISIBLE)),
    bottom: Math.floor((height - origin[1]) / pitch[1] + (1 - MIN_VISIBLE)),
  };
}

export function growExtent(seed: Extent, limits: Extent, tileAt: TileAt): Extent {
  const tilesIn = (extent: Extent): Tile[] => cellsOf(extent).map((cell) => tileAt(...cell));
  let extent = seed;
  for (let before; before !== extent;) {
    before = extent;
    const tiles = tilesIn(extent);
    if (isHopeless(tiles)) break;
    const known = knownLooks(tiles);
    for (const side of SIDES) {
      if (extent[side] === limits[side]) continue;
      const next = beyond(extent, side);
      const last = edgeOf(extent, side);
      if (shareOfCells(tilesIn(next), tilesIn(last), side, known) < MIN_SHARE) continue;
      extent = { ...extent, [side]: next[side] };
    }
  }
  return extent;
}

/** Text, a photo or squared paper would otherwise be followed to the ends of the picture. */
function isHopeless(tiles: Tile[]): boolean {
  if (tiles.length > MOST_WITHOUT_DIGITS && !tiles.some(isClearDigit)) return true;
  return tiles.length > 30 && isMostlyStrays(tiles);
}

/** The sides at which the next row or column, though left out, had much that looked like cells. */
export function unsureSides(extent: Extent, tileAt: TileAt): Side[] {
  const tilesIn = (part: Extent): Tile[] => cellsOf(part).map((cell) => tileAt(...cell));
  const known = { ...knownLooks(tilesIn(extent)), unruled: [] };
  return SIDES.filter((side) => {
    const next = tilesIn(beyond(extent, side));
    const isInView = next.some(({ visible }) => visible > 0.95);
    return (
      isInView && shareOfCells(next, tilesIn(edgeOf(extent, side)), side, known) > UNSURE_SHARE
    );
  });
}

interface KnownLooks {
  /** Any weaker line is noise. */
  readonly faintest: number;
  /** One tile for each ground that the board has. */
  readonly grounds: Tile[];
  /** The same, for blank tiles that run into their neighbours with no line between. */
  readonly unruled: Tile[];
}

function knownLooks(tiles: Tile[]): KnownLooks {
  const weakest = tiles.map(({ lines }) => Math.min(...lines));
  const faintest = Math.max(3, 0.3 * quantile(weakest, 0.2));
  const unruled = tiles.filter((tile, at) => !tile.glyph && weakest[at]! < faintest);
  return {
    faintest,
    grounds: distinctGrounds(tiles),
    unruled: unruled.length > tiles.length / 20 ? distinctGrounds(unruled) : [],
  };
}

function distinctGrounds(tiles: Tile[]): Tile[] {
  const distinct: Tile[] = [];
  for (const tile of tiles) if (!hasGroundOf(distinct, tile)) distinct.push(tile);
  return distinct;
}

function hasGroundOf(others: Tile[], tile: Tile): boolean {
  return others.some(({ ground }) => difference(ground, tile.ground) < SAME_GROUND);
}

/** How much of a row or column, just outside this side, looks like more of the board. */
function shareOfCells(tiles: Tile[], inner: Tile[], side: Side, known: KnownLooks): number {
  const outward = SIDES.indexOf(side);
  const isCell = (tile: Tile, at: number): boolean => {
    const isRuled = (turn: number): boolean => tile.lines[(outward + turn) % 4]! >= known.faintest;
    const isFamiliar = hasGroundOf(known.grounds, tile);
    if (isFamiliar && (isClearDigit(tile) || tile.guess === 'F')) return true;
    if (tile.guess === '~' && !isFamiliar) return false;
    // A frame has lines along it, but none across.
    if (isRuled(1) && isRuled(3)) return isRuled(0) || tile.visible < 0.99 || isFamiliar;
    // An empty cell never touches a covered one, so two unlike blanks are the board and its backdrop.
    const mayFollow = inner[at]!.glyph !== undefined || hasGroundOf([inner[at]!], tile);
    return !tile.glyph && mayFollow && hasGroundOf(known.unruled, tile);
  };
  return tiles.filter(isCell).length / tiles.length;
}
