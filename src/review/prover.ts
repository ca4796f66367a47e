import type { Cell } from '../core/grid.ts';
import { isOpen, tileAt, type Position } from '../core/position.ts';
import type { Budget } from '../solver/budget.ts';
import { Knowledge, Status } from '../solver/knowledge.ts';
import type { Odds } from '../solver/odds.ts';
import { Reasoner } from '../solver/reasoner.ts';
import { reasonUpTo } from './safe-cell.ts';

/** The mine count is left to the odds, which a guess needs in any case. */
const LOCAL_REASONING = ['basic', 'pairs', 'chains'] as const;

/**
 * Follows a game and keeps what it has proved, since opening a cell never spoils a proof. Nearly
 * every move is then known to be safe at a cost that does not grow with the board.
 */
export class Prover {
  readonly #position: Position;
  readonly #knowledge: Knowledge;
  readonly #reasoner: Reasoner;
  readonly #budget: Budget;

  /** @param position A live view of a game, in which no cell may be covered again. */
  constructor(position: Position, budget: Budget) {
    this.#budget = budget;
    this.#position = position;
    this.#knowledge = Knowledge.of(position);
    this.#reasoner = new Reasoner(this.#knowledge, budget);
  }

  /** If false, the cells may be safe all the same. */
  provesSafe(cells: readonly Cell[]): boolean {
    const knowledge = this.#knowledge;
    const isSafe = (cell: Cell): boolean =>
      knowledge.status[knowledge.toPadded(cell)] === Status.safe;
    return LOCAL_REASONING.some((ceiling) => {
      // The easier kinds cost no more than the move itself, and so go on past the budget.
      if (ceiling === 'chains' && this.#budget.left <= 0) return false;
      reasonUpTo(ceiling, this.#reasoner);
      return cells.every(isSafe);
    });
  }

  /** Takes in the numbers that a move has shown. */
  see(changed: readonly Cell[]): void {
    const knowledge = this.#knowledge;
    for (const cell of changed) {
      const tile = tileAt(this.#position, cell);
      if (!isOpen(tile)) continue;
      const padded = knowledge.toPadded(cell);
      knowledge.settle(padded, false);
      knowledge.open(padded, tile);
    }
  }

  learn({ risks }: Odds): void {
    for (let cell = 0; cell < risks.length; cell++) {
      const risk = risks[cell];
      if (risk === 0 || risk === 1)
        this.#knowledge.settle(this.#knowledge.toPadded(cell), risk === 1);
    }
  }
}
