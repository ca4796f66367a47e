// Tries the likely meshes in turn, and keeps the one on which the picture reads best as a board.

import type { Point } from '../core/grid.ts';
import { readBoard, tilesOn, type Board, type Placement } from './board.ts';
import type { EdgePair } from './edges.ts';
import { isRoomy } from './extent.ts';
import { growExtent, limitsOf } from './grow.ts';
import { boxOf, fitMesh, type Guide, type Mesh } from './mesh.ts';
import { likelyPitches } from './pitch.ts';
import type { Box } from './pixels.ts';
import { countFaults, countGlyphs, isPlausible } from './plausible.ts';
import type { Picture } from './reading.ts';
import { findSeed } from './seed.ts';
import { isClearDigit, isMostlyStrays, tilesOf } from './tiles.ts';
import { trimmed } from './trim.ts';

const TRIED_PITCHES = 6;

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
    for (const mesh of likelyMeshes(edges, whole)) {
      const rough = place(mesh);
      if (!rough) continue;
      if (!tilesOn(rough).some(isClearDigit)) {
        // Only a board on which nothing is open yet, or a mesh in the wrong place.
        if (tilesOn(rough).every(({ glyph }) => !glyph)) yield rough;
        continue;
      }
      // What surrounds the board pulls the mesh a little off, so it is fitted again without that.
      const box = boxAround(rough);
      const exact = fitMesh(edges, box, mesh.pitch, mesh.guide);
      const refitted = isSameWithin(box, exact, mesh) ? undefined : place(exact);
      for (const placement of [refitted, rough]) {
        if (placement && !isMostlyStrays(tilesOn(placement))) yield placement;
      }
    }
  }
  const best = bestBoard(placements(), isPlausible);
  return best && trimmed(best);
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
    for (const mesh of likelyMeshes(edges, box)) {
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
  return bestBoard(placements(), () => true);
}

function* likelyMeshes(edges: EdgePair, box: Box): Generator<Mesh & { guide: Guide }> {
  const pitches = likelyPitches(edges, box, TRIED_PITCHES);
  for (const guide of ['lines', 'glyphs'] as const) {
    for (const pitch of pitches) yield { ...fitMesh(edges, box, pitch, guide), guide };
  }
}

function bestBoard(
  placements: Iterable<Placement>,
  isAllowed: (board: Board) => boolean,
): Board | undefined {
  let best: { board: Board; score: number } | undefined;
  for (const placement of placements) {
    if (!isRoomy(placement.extent)) continue;
    const { digits, strays } = countGlyphs(tilesOn(placement));
    if (best && digits - strays <= best.score) continue;
    const board = readBoard(placement);
    if (!isAllowed(board)) continue;
    const faults = countFaults(board);
    const score = digits - strays - faults;
    if (!best || score > best.score) best = { board, score };
    if (digits >= 12 && strays <= digits / 4 && faults <= digits / 10) break;
  }
  return best?.board;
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
