// A player for tests and benchmarks of the review.

import { GameState } from '../src/core/game-state.ts';
import { area, neighbours, squaredDistance } from '../src/core/grid.ts';
import { cellsOpenedBy } from '../src/core/move.ts';
import { isOpen, isOpenable, Tile } from '../src/core/position.ts';
import { seededRandom } from '../src/core/random.ts';
import { findOdds } from '../src/solver/odds.ts';
import { headerOf } from './boards.ts';
import { centreOf, openingLayout } from './positions.ts';

/**
 * Works outward from its last move, with flags and chords, and guesses the safest cell when it must.
 * `slips` in a thousand moves open, or flag and chord, without thinking.
 *
 * @returns The record of a game that ends, or is left after `mostEntries`.
 */
export function carelessGame(size, seed, { slips = 0, mostEntries = Infinity } = {}) {
  const layout = openingLayout(size, seed);
  const game = new GameState({ header: headerOf(size), layout, log: [] });
  const { position, record } = game;
  const random = seededRandom(`${seed} moves`);
  const cells = Array.from({ length: area(size) }, (_, cell) => cell);
  let last = centreOf(size);
  const play = (kind, cell) => {
    game.apply({ kind, cell, timeMs: game.started ? game.timeMs + 100 + random(1000) : 0 });
    last = cell;
  };
  const nearest = (choices) =>
    choices.reduce((a, b) =>
      squaredDistance(size, last, b) < squaredDistance(size, last, a) ? b : a,
    );

  /** Flags the likeliest mines around a number beside the cell, and chords if that opens it. */
  const open = (cell, riskOf) => {
    const number = neighbours(size, cell).find((near) => isOpen(position.tiles[near]));
    if (number !== undefined && random(2) === 0) {
      const others = neighbours(size, number).filter(
        (near) => near !== cell && !isOpen(position.tiles[near]),
      );
      const mines = others.sort((a, b) => riskOf(b) - riskOf(a)).slice(0, position.tiles[number]);
      if (mines.every((mine) => riskOf(mine) >= 1 - riskOf(cell))) {
        for (const mine of mines) if (position.tiles[mine] === Tile.hidden) play('mark', mine);
        if (cellsOpenedBy(position, { kind: 'chord', cell: number }).includes(cell)) {
          return play('chord', number);
        }
      }
    }
    if (position.tiles[cell] === Tile.flag) play('mark', cell);
    play('open', cell);
  };

  play('open', last);
  while (!game.over && record.log.length < mostEntries) {
    if (random(1000) < slips) {
      const covered = cells.filter((cell) => isOpenable(position.tiles[cell]));
      if (covered.length > 0) open(nearest(covered), () => 1);
      if (game.over) break;
    }
    const { risks } = findOdds(position);
    const lowest = risks.reduce((least, risk) => (risk < least ? risk : least), 1);
    open(nearest(cells.filter((cell) => risks[cell] === lowest)), (cell) => risks[cell]);
  }
  return game.record;
}
