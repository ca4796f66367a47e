import { area, forEachNeighbour, type Cell } from './grid.ts';
import { adjacentMines, type Layout } from './layout.ts';

/** A connected group of zeros, which one click uncovers. */
export interface Opening {
  readonly zeros: readonly Cell[];
  /** The numbers around it. One number can border several openings. */
  readonly border: readonly Cell[];
}

/** A layout divided into openings and islands, which is how the metrics see it. */
export interface Survey {
  readonly layout: Layout;
  readonly openings: readonly Opening[];
  /** For a zero, its index in `openings`; for any other cell, -1. */
  readonly openingAt: Int32Array;
  /** 1 for a safe cell that no opening uncovers. */
  readonly isIsland: Uint8Array;
  /** How many connected groups the island cells form. */
  readonly islands: number;
  /** One click for each opening, and one for each island cell. */
  readonly bbbv: number;
  readonly numbers: Uint8Array;
}

export function surveyLayout(layout: Layout): Survey {
  const numbers = adjacentMines(layout);
  const { openings, openingAt } = findOpenings(layout, numbers);
  const isIsland = layout.isMine.map((mine, cell) => (mine || numbers[cell] === 0 ? 0 : 1));
  for (const { border } of openings) {
    for (const cell of border) isIsland[cell] = 0;
  }
  const bbbv = isIsland.reduce((sum, island) => sum + island, openings.length);
  const islands = countGroups(layout, isIsland);
  return { layout, openings, openingAt, isIsland, islands, bbbv, numbers };
}

export function findOpenings(
  layout: Layout,
  numbers: Uint8Array,
): Pick<Survey, 'openings' | 'openingAt'> {
  const openings: Opening[] = [];
  const openingAt = new Int32Array(area(layout)).fill(-1);
  const lastReachedBy = openingAt.slice();

  const flood = (start: Cell, index: number): Opening => {
    const zeros: Cell[] = [];
    const border: Cell[] = [];
    const reach = (cell: Cell): void => {
      if (lastReachedBy[cell] === index) return;
      lastReachedBy[cell] = index;
      (numbers[cell] === 0 ? zeros : border).push(cell);
    };
    reach(start);
    for (const zero of zeros) {
      openingAt[zero] = index;
      forEachNeighbour(layout, zero, reach);
    }
    return { zeros, border };
  };

  for (let cell = 0; cell < numbers.length; cell++) {
    if (numbers[cell] === 0 && !layout.isMine[cell] && openingAt[cell] === -1) {
      openings.push(flood(cell, openings.length));
    }
  }
  return { openings, openingAt };
}

function countGroups(layout: Layout, isMember: Uint8Array): number {
  const unvisited = isMember.slice();
  const stack: Cell[] = [];
  const visit = (cell: Cell): void => {
    if (unvisited[cell]) stack.push(cell);
    unvisited[cell] = 0;
  };
  let groups = 0;
  for (let start = 0; start < unvisited.length; start++) {
    if (!unvisited[start]) continue;
    groups++;
    visit(start);
    while (stack.length > 0) forEachNeighbour(layout, stack.pop()!, visit);
  }
  return groups;
}
