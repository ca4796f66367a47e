// Plays a small board with all that is simpler than a theme, to find where the theme is needed.

import { neighbours, type Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import { Minefield } from '../core/minefield.ts';
import { isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import type { Random } from '../core/random.ts';
import { cellsShowing } from '../core/shown-position.ts';
import { Budget, DEFAULT_STEPS } from '../solver/budget.ts';
import { Knowledge, Status } from '../solver/knowledge.ts';
import { settleSingles } from '../solver/local-rules.ts';
import { proveByNumbers } from '../solver/proofs.ts';
import {
  accept,
  isBeyondPairs,
  isChain,
  namedPairs,
  simplerOf,
  type NamedPair,
} from './simpler.ts';
import { THEME, type ThemeId } from './themes.ts';

export interface Stage {
  readonly layout: Layout;
  /** The cells to open first. */
  readonly start: readonly Cell[];
}

/** Yields a live view of the game whenever it may be a puzzle of the theme. */
export function* rehearse(
  { layout, start }: Stage,
  theme: ThemeId,
  random: Random,
): Generator<Position> {
  const field = new Minefield(layout, 'open');
  field.lay(layout);
  const { position } = field;
  const knowledge = Knowledge.blank(layout);
  const open = (cell: Cell): void => {
    for (const shown of field.play({ kind: 'open', cell })) {
      const tile = tileAt(position, shown);
      if (!isOpen(tile)) continue;
      knowledge.settle(knowledge.toPadded(shown), false);
      knowledge.open(knowledge.toPadded(shown), tile);
    }
  };

  start.forEach(open);
  while (!field.result) {
    settleSingles(knowledge);
    const cleared = knowledge.cleared
      .splice(0)
      .filter((padded) => knowledge.status[padded] === Status.safe);
    if (cleared.length > 0) {
      if (THEME[theme].family === 'one-number') yield position;
      for (const padded of cleared) open(knowledge.cellOf(padded));
      continue;
    }
    const pairs = namedPairs(knowledge, position, theme);
    const simpler = simplerOf(pairs, theme);
    if (simpler.length === 0 && mayNeed(theme, pairs, knowledge)) yield position;
    if (pairs.length === 0) open(luckyCell(layout, position, random));
    for (const pair of simpler.length > 0 ? simpler : pairs) accept(knowledge, pair);
  }
}

/** Few enough for a person to work through their arrangements. */
const MOST_UNKNOWN: Partial<Record<ThemeId, number>> = {
  'count-rest': 16,
  'count-few': 12,
  'count-many': 12,
  'safest-cell': 12,
  'best-guess': 7,
};

function mayNeed(theme: ThemeId, pairs: readonly NamedPair[], knowledge: Knowledge): boolean {
  if (theme === 'count-none') return knowledge.minesLeft === 0;
  if (!isBeyondPairs(theme)) return pairs.some((pair) => pair.theme === theme);
  if (knowledge.unknownCells > (MOST_UNKNOWN[theme] ?? Infinity)) return false;
  const { safe } = proveByNumbers(knowledge, knowledge.clues(), new Budget(DEFAULT_STEPS));
  return isChain(theme) === safe.length > 0;
}

/** Next to an open cell if it can be, since a board looks played that way. */
function luckyCell(layout: Layout, position: Position, random: Random): Cell {
  const safe = cellsShowing(position, Tile.hidden).filter((cell) => !layout.isMine[cell]);
  const beside = safe.filter((cell) =>
    neighbours(position, cell).some((near) => isOpen(tileAt(position, near))),
  );
  const choices = beside.length > 0 ? beside : safe;
  return choices[random(choices.length)]!;
}
