// Stage 4: a few cells that are surely on the board, from which its extent can be grown.

import type { Point } from '../core/grid.ts';
import { lineAt, type EdgePair, type Edges } from './edges.ts';
import { around, cellsOf, holds, union, type Extent } from './extent.ts';
import { boxOf, type Mesh } from './mesh.ts';
import { isClearDigit, type TileAt } from './tiles.ts';

/** How many cells each way count as near. */
const NEAR = 2;
const BOLD_EDGE = 45;
const ENOUGH_DIGITS = 10;

/**
 * The longest run of digits that starts where the mesh best follows the picture's lines, or where
 * it best frames marks. If there is none, just the first of those places.
 */
export function findSeed(edges: EdgePair, mesh: Mesh, limits: Extent, tileAt: TileAt): Extent {
  const ruled = densest(limits, (cell) => howRuled(edges, mesh, cell));
  let digits = digitsFrom(ruled, limits, tileAt);
  if (digits.length < ENOUGH_DIGITS) {
    const marked = densest(limits, (cell) => howMarked(edges, mesh, cell));
    const others = digitsFrom(marked, limits, tileAt);
    if (others.length > digits.length) digits = others;
  }
  return (digits.length > 2 ? digits : [ruled]).map((cell) => around(cell, 0)).reduce(union);
}

/** The digits near a cell, and all that touch them in turn. */
function digitsFrom(start: Point, limits: Extent, tileAt: TileAt): Point[] {
  const reached = new Set<string>();
  const digits: Point[] = [];
  const visit = (cell: Point): void => {
    if (!holds(limits, cell) || reached.has(String(cell))) return;
    reached.add(String(cell));
    if (isClearDigit(tileAt(...cell))) digits.push(cell);
  };
  cellsOf(around(start, NEAR)).forEach(visit);
  for (const digit of digits) cellsOf(around(digit, 1)).forEach(visit);
  return digits;
}

/** The cell round which the scores add up to most. */
function densest(limits: Extent, scoreOf: (cell: Point) => number): Point {
  const [columns, rows] = [limits.right - limits.left, limits.bottom - limits.top];
  const cells = cellsOf(limits);
  const scores = Float32Array.from(cells, scoreOf);
  let best = { index: 0, total: 0 };
  scores.forEach((score, index) => {
    if (score === 0) return;
    const [column, row] = [index % columns, Math.floor(index / columns)];
    let total = 0;
    for (let y = Math.max(0, row - NEAR); y <= Math.min(rows - 1, row + NEAR); y++) {
      for (let x = Math.max(0, column - NEAR); x <= Math.min(columns - 1, column + NEAR); x++) {
        total += scores[y * columns + x]!;
      }
    }
    if (total > best.total) best = { index, total };
  });
  return cells[best.index]!;
}

function howRuled(edges: EdgePair, mesh: Mesh, cell: Point): number {
  const across = Math.min(25, borderLine(edges[0], mesh, cell));
  const down = Math.min(25, borderLine(edges[1], mesh, cell));
  // A frame or a rule under some text runs only one way.
  return Math.min(across, down) + 0.1 * (across + down);
}

/** 1 if a line through the cell meets bold edges in its middle and none near its sides, else 0. */
function howMarked([across]: EdgePair, mesh: Mesh, cell: Point): number {
  const { left, top, width, height } = boxOf(mesh, ...cell);
  const row = Math.round(top + height / 2) * across.length;
  const hasEdge = (from: number, to: number): boolean => {
    for (let x = Math.round(left + from * width); x < left + to * width; x++) {
      if (across.strength[row + x]! > BOLD_EDGE) return true;
    }
    return false;
  };
  return Number(hasEdge(0.3, 0.7) && !hasEdge(0.08, 0.2) && !hasEdge(0.8, 0.92));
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
