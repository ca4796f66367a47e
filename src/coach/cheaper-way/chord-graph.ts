// What it costs to clear a board depends only on which numbers are chorded, and not on their order:
//
// - a click for each chord, and for each flag that one needs;
// - a click to start each chain, in which every chord or opening uncovers the next;
// - a click for each island cell that is in no chain, and beside no chord.

import { area, forEachNeighbour, type Cell } from '../../core/grid.ts';
import { adjacentMines, type Layout } from '../../core/layout.ts';
import { isOpen, type Position } from '../../core/position.ts';
import { findOpenings, type Opening } from '../../core/survey.ts';
import { buildLists, invert, type Lists } from './lists.ts';
import { marksToFlag } from './marks.ts';

/**
 * Its nodes are the chords that could be made, then the covered openings, and last one that stands
 * for all that is open already. Only the chords can be left out.
 */
export interface ChordGraph {
  /** The cell of each chord. */
  readonly cells: readonly Cell[];
  /** For each node, those with which it forms a chain. */
  readonly links: Lists;
  /** By cell, what the first chord to touch it adds: the marks for a mine, or -1 for an island. */
  readonly tolls: Int8Array;
  /** For each chord, the cells with a toll that it touches. */
  readonly touched: Lists;
  /** For each cell with a toll, the chords that touch it. */
  readonly touchers: Lists;
}

export function buildChordGraph(layout: Layout, position: Position): ChordGraph {
  const { tiles } = position;
  // An open zero floods no more, though a flag kept its neighbour shut. It is chorded like a number.
  const numbers = adjacentMines(layout).map((number, cell) => (isOpen(tiles[cell]!) ? 1 : number));
  const { openings } = findOpenings(layout, numbers);
  const cells = usefulChords(layout, position, numbers);
  const tolls = findTolls(layout, position, openings);
  const touched = buildLists(cells.length, (add) => {
    cells.forEach((cell, chord) => {
      if (tolls[cell]) add(chord, cell);
      forEachNeighbour(layout, cell, (near) => tolls[near] && add(chord, near));
    });
  });
  const links = findLinks(position, cells, openings);
  return { cells, links, tolls, touched, touchers: invert(touched, area(layout)) };
}

/** The numbers beside a safe cell that is covered. */
function usefulChords(layout: Layout, { tiles }: Position, numbers: Uint8Array): Cell[] {
  const isUseful = new Uint8Array(area(layout));
  const notice = (cell: Cell): void => {
    if (numbers[cell]! > 0 && !layout.isMine[cell]) isUseful[cell] = 1;
  };
  layout.isMine.forEach((isMine, cell) => {
    if (!isMine && !isOpen(tiles[cell]!)) forEachNeighbour(layout, cell, notice);
  });
  return [...isUseful.keys()].filter((cell) => isUseful[cell]);
}

function findTolls(layout: Layout, { tiles }: Position, openings: readonly Opening[]): Int8Array {
  const tolls = new Int8Array(area(layout)).map((_, cell) => {
    if (layout.isMine[cell]) return marksToFlag(tiles[cell]!);
    return isOpen(tiles[cell]!) ? 0 : -1;
  });
  for (const { zeros, border } of openings) {
    for (const cell of zeros) tolls[cell] = 0;
    for (const cell of border) tolls[cell] = 0;
  }
  return tolls;
}

function findLinks(
  position: Position,
  cells: readonly Cell[],
  openings: readonly Opening[],
): Lists {
  const chordAt = new Int32Array(area(position)).fill(-1);
  cells.forEach((cell, chord) => (chordAt[cell] = chord));
  const alreadyOpen = cells.length + openings.length;
  return buildLists(alreadyOpen + 1, (add) => {
    const link = (node: number, cell: Cell): void => {
      const chord = chordAt[cell]!;
      if (chord === -1) return;
      add(node, chord);
      add(chord, node);
    };
    cells.forEach((cell, chord) => {
      forEachNeighbour(position, cell, (near) => near > cell && link(chord, near));
      if (isOpen(position.tiles[cell]!)) link(alreadyOpen, cell);
    });
    openings.forEach(({ border }, index) => {
      for (const cell of border) link(cells.length + index, cell);
    });
  });
}
