// Stage 4: a few cells that are surely on the board, from which its extent can be grown.

import type { Point } from '../core/grid.ts';
import { lineAt, type EdgePair, type Edges } from './edges.ts';
import type { Mesh } from './mesh.ts';
import { range } from './pixels.ts';
import { isClearDigit, type TileAt } from './tiles.ts';

/** Cells of a mesh. `right` and `bottom` are the first that lie outside. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** How many cells each way count as near. */
const NEAR = 2;

export function cellsOf({ left, top, right, bottom }: Extent): Point[] {
  return range(bottom - top, top).flatMap((y) =>
    range(right - left, left).map((x): Point => [x, y]),
  );
}

export function holds({ left, top, right, bottom }: Extent, [x, y]: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

/** Where the mesh best follows the picture's lines, with all the digits that lead on from there. */
export function findSeed(edges: EdgePair, mesh: Mesh, limits: Extent, tileAt: TileAt): Extent {
  const centre = bestRuled(edges, mesh, limits);
  const reached = new Set<string>();
  const digits: Point[] = [];
  const visit = (cell: Point): void => {
    if (!holds(limits, cell) || reached.has(String(cell))) return;
    reached.add(String(cell));
    if (isClearDigit(tileAt(...cell))) digits.push(cell);
  };
  cellsOf(around(centre, NEAR)).forEach(visit);
  for (const digit of digits) cellsOf(around(digit, 1)).forEach(visit);
  return (digits.length > 2 ? digits : [centre]).map((cell) => around(cell, 0)).reduce(union);
}

function around([x, y]: Point, reach: number): Extent {
  return { left: x - reach, top: y - reach, right: x + reach + 1, bottom: y + reach + 1 };
}

function union(a: Extent, b: Extent): Extent {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

function bestRuled(edges: EdgePair, mesh: Mesh, limits: Extent): Point {
  const columns = limits.right - limits.left;
  const cells = cellsOf(limits);
  const ruled = cells.map((cell) => {
    const [across, down] = edges.map((each) => Math.min(25, borderLine(each, mesh, cell)));
    // A frame or a rule under some text runs only one way.
    return Math.min(across!, down!) + 0.1 * (across! + down!);
  });
  let best = { cell: cells[0]!, score: 0 };
  cells.forEach((cell, index) => {
    if (ruled[index] === 0) return;
    let score = 0;
    for (let dy = -NEAR; dy <= NEAR; dy++) {
      for (let dx = -NEAR; dx <= NEAR; dx++) {
        if (holds(limits, [cell[0] + dx, cell[1] + dy])) score += ruled[index + dy * columns + dx]!;
      }
    }
    if (score > best.score) best = { cell, score };
  });
  return best.cell;
}

/** The strongest straight edge near the border at which a cell starts. */
function borderLine(edges: Edges, { origin, pitch }: Mesh, cell: Point): number {
  const [axis, other] = [edges.axis, 1 - edges.axis];
  const border = origin[axis] + cell[axis] * pitch[axis];
  const middle = Math.round(origin[other]! + (cell[other]! + 0.5) * pitch[other]!);
  const reach = Math.max(1.5, 0.12 * pitch[axis]);
  const end = Math.min(edges.length - 1, border + reach);
  let strongest = 0;
  for (let at = Math.max(0, Math.round(border - reach)); at <= end; at++) {
    strongest = Math.max(strongest, lineAt(edges, at, middle, 0.4 * pitch[axis]));
  }
  return strongest;
}
