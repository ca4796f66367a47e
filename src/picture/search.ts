// Tries the likely meshes in turn, and keeps the one on which the picture reads best as a board.

import type { Point } from '../core/grid.ts';
import { countGlyphs, readBoard, tilesOn, type Board, type Placement } from './board.ts';
import type { EdgePair } from './edges.ts';
import { growExtent, limitsOf } from './extent.ts';
import { boxOf, fitMesh, type Mesh } from './mesh.ts';
import { likelyPitches } from './pitch.ts';
import type { Box } from './pixels.ts';
import type { Picture } from './reading.ts';
import { oddNumbers } from './rules.ts';
import { findSeed, type Extent } from './seed.ts';
import { tilesOf } from './tiles.ts';

const TRIED_PITCHES = 6;
const MIN_SIDE = 3;
/** Columns, rows. A picture with nothing open is taken as a board only at one of these sizes. */
const USUAL_SIZES = ['8x8', '9x9', '16x16', '30x16', '16x30', '10x8', '18x14', '24x20'];

export function hasUsualSize({ grid }: Board): boolean {
  return USUAL_SIZES.includes(`${grid.width}x${grid.height}`);
}

export function searchPicture(picture: Picture, edges: EdgePair): Board | undefined {
  const whole = { left: 0, top: 0, width: picture.width, height: picture.height };
  const place = (mesh: Mesh): Placement | undefined => {
    const limits = limitsOf(picture, mesh);
    if (!isRoomy(limits)) return undefined;
    const tileAt = tilesOf(picture, mesh);
    return {
      mesh,
      tileAt,
      extent: growExtent(findSeed(edges, mesh, limits, tileAt), limits, tileAt),
    };
  };
  function* placements(): Generator<Placement> {
    for (const pitch of likelyPitches(edges, whole, TRIED_PITCHES)) {
      const rough = place(fitMesh(edges, whole, pitch));
      if (!rough) continue;
      // What surrounds the board pulls the mesh a little off, so it is fitted again to the board alone.
      const box = boxAround(rough);
      const mesh = fitMesh(edges, box, rough.mesh.pitch);
      yield (isSameWithin(box, mesh, rough.mesh) ? undefined : place(mesh)) ?? rough;
    }
  }
  const best = bestBoard(placements());
  return best && isBoard(best) ? best : undefined;
}

/** The board between two corners, whatever it looks like. */
export function searchBetween(
  picture: Picture,
  edges: EdgePair,
  [a, b]: readonly [Point, Point],
): Board | undefined {
  const [left, top] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  const box = { left, top, width: Math.abs(a[0] - b[0]), height: Math.abs(a[1] - b[1]) };
  function* placements(): Generator<Placement> {
    for (const pitch of likelyPitches(edges, box, TRIED_PITCHES)) {
      const mesh = fitMesh(edges, box, pitch);
      const limits = limitsOf(picture, mesh);
      const line = (at: number, axis: number): number =>
        Math.round((at - mesh.origin[axis]!) / mesh.pitch[axis]!);
      const extent = {
        left: Math.max(limits.left, line(left, 0)),
        top: Math.max(limits.top, line(top, 1)),
        right: Math.min(limits.right, line(left + box.width, 0)),
        bottom: Math.min(limits.bottom, line(top + box.height, 1)),
      };
      if (isRoomy(extent)) yield { mesh, extent, tileAt: tilesOf(picture, mesh) };
    }
  }
  return bestBoard(placements());
}

function bestBoard(placements: Iterable<Placement>): Board | undefined {
  let best: { board: Board; score: number } | undefined;
  for (const placement of placements) {
    if (!isRoomy(placement.extent)) continue;
    const { digits, strays } = countGlyphs(tilesOn(placement));
    if (best && digits - strays <= best.score) continue;
    const board = readBoard(placement);
    const faults = faultsOf(board);
    const score = digits - strays - faults;
    if (!best || score > best.score) best = { board, score };
    if (digits >= 12 && strays <= digits / 4 && faults <= digits / 10) break;
  }
  return best?.board;
}

function faultsOf({ grid, symbols, broken }: Board): number {
  return new Set([...broken, ...oddNumbers(grid, symbols)]).size;
}

/** A calendar or a sudoku has digits in a grid too, but they do not count their neighbours. */
function isBoard(board: Board): boolean {
  const { digits, strays } = countGlyphs(board.tiles);
  if (board.groups.length <= 2 && board.symbols.every((symbol) => symbol === 'H'))
    return hasUsualSize(board);
  return digits >= 3 && strays <= digits / 2 && faultsOf(board) <= digits / 3;
}

function isRoomy({ left, top, right, bottom }: Extent): boolean {
  return right - left >= MIN_SIDE && bottom - top >= MIN_SIDE;
}

/** The board without its outermost lines, which a frame may thicken. */
function boxAround({ mesh, extent: { left, top, right, bottom } }: Placement): Box {
  const inset = isRoomy({ left, top, right: right - 1, bottom: bottom - 1 }) ? 0.5 : -1.5;
  return boxOf(mesh, left + inset, top + inset, right - left - 2 * inset, bottom - top - 2 * inset);
}

function isSameWithin({ left, top, width, height }: Box, a: Mesh, b: Mesh): boolean {
  const agreeAt = (at: number, axis: number): boolean => {
    const apart = (at - a.origin[axis]!) / a.pitch[axis]! - (at - b.origin[axis]!) / b.pitch[axis]!;
    return Math.abs(apart - Math.round(apart)) < 0.025;
  };
  return (
    agreeAt(left, 0) && agreeAt(left + width, 0) && agreeAt(top, 1) && agreeAt(top + height, 1)
  );
}
