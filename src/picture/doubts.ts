// Stage 10: the cells that a person should check. A needless doubt costs a glance, and a missing
// one may cost the game.

import type { Cell } from '../core/grid.ts';
import type { Board } from './board.ts';
import { areUnlike } from './groups.ts';
import { GLYPHS } from './network.ts';

import { oddNumbers } from './rules.ts';
import { isDigit } from './tiles.ts';

type NamedGroup = Board['groups'][number];

/** The logarithm of the odds by which a symbol must beat the next best. */
const SAFE_MARGIN = 1.5;

export function doubtfulCells(board: Board): Cell[] {
  const { grid, groups, symbols, broken } = board;
  const unsure = groups.filter(
    (group) => group.margin < SAFE_MARGIN || looksWrong(group) || hasRival(group, groups),
  );
  const cells = [
    ...unsure.flatMap((group) => group.cells),

    ...broken,
    ...oddNumbers(grid, symbols),
  ];
  return [...new Set(cells)].sort((a, b) => a - b);
}

function looksWrong({ chances, symbol }: NamedGroup): boolean {
  return (
    chances !== undefined && (chances[GLYPHS.indexOf(symbol === 'H' ? '?' : symbol)] ?? 0) < 0.6
  );
}

/** A board draws each digit one way, so of two unlike groups with one name the smaller is suspect. */
function hasRival(group: NamedGroup, groups: NamedGroup[]): boolean {
  const largest = groups.find(({ symbol }) => symbol === group.symbol)!;
  return (isDigit(group.symbol) || group.symbol === 'F') && areUnlike(group.tile, largest.tile);
}
