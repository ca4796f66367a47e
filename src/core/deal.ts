import { sizeOf, type BoardSize } from './board-size.ts';
import { area, neighbours, type Cell } from './grid.ts';
import type { Layout } from './layout.ts';
import type { Random } from './random.ts';

export const DEALS = ['opening', 'safe', 'no-guess'] as const;

/**
 * `safe`: the first cell opened holds no mine. `opening`: nor do its neighbours. `no-guess`: an
 * opening from which the whole board can be solved by proof.
 */
export type Deal = (typeof DEALS)[number];

/**
 * The deal that a board can honour. Without a `start`, an opening must fit wherever the player
 * starts, so that the deal is known before the first move.
 */
export function possibleDeal(size: BoardSize, wanted: Deal, start?: Cell): Deal {
  const largestOpening = Math.min(size.width, 3) * Math.min(size.height, 3);
  const opening = start === undefined ? largestOpening : neighbours(size, start).length + 1;
  return area(size) - size.mines < opening ? 'safe' : wanted;
}

/** Draws one of the layouts that the deal allows, each equally likely. */
export function dealLayout(size: BoardSize, deal: Deal, start: Cell, random: Random): Layout {
  if (deal === 'no-guess') throw new Error('Only the generator can deal a no-guess board.');
  if (possibleDeal(size, deal, start) === 'safe') return drawLayout(size, [start], random);
  const opening = [start, ...neighbours(size, start)];
  if (possibleDeal(size, deal) === 'safe') {
    // Seeds are pinned, so where an opening fits only at the edge, a safe deal that has one stands.
    const layout = drawLayout(size, [start], random);
    if (opening.every((cell) => !layout.isMine[cell])) return layout;
  }
  return drawLayout(size, opening, random);
}

function drawLayout(size: BoardSize, spared: readonly Cell[], random: Random): Layout {
  const free = cellsExcept(area(size), spared);
  const isMine = new Uint8Array(area(size));
  // A Fisher-Yates shuffle, stopped once the mines are drawn.
  for (let placed = 0; placed < size.mines; placed++) {
    const drawn = placed + random(free.length - placed);
    isMine[free[drawn]!] = 1;
    free[drawn] = free[placed]!;
  }
  return { ...sizeOf(size), isMine };
}

function cellsExcept(total: number, excluded: readonly Cell[]): Int32Array {
  const isExcluded = new Uint8Array(total);
  for (const cell of excluded) isExcluded[cell] = 1;
  const cells = new Int32Array(total - excluded.length);
  for (let cell = 0, count = 0; cell < total; cell++) {
    if (!isExcluded[cell]) cells[count++] = cell;
  }
  return cells;
}
