import { area, type Cell } from '../core/grid.ts';
import { isOpen, tileAt, type Position } from '../core/position.ts';
import type { Referee } from '../referee/referee.ts';
import { Budget, DEFAULT_STEPS } from '../solver/budget.ts';
import { Knowledge } from '../solver/knowledge.ts';
import type { Odds } from '../solver/odds.ts';
import { Reasoner } from '../solver/reasoner.ts';

/** Lets a vast board's proofs stay on the quick path, which follows only what has changed. */
const STEPS_PER_CELL = 40;

/** Makes the moves of a game that carry no risk. Their order does not matter, so it works in bulk. */
export class SafePlayer {
  readonly #referee: Referee;
  readonly #position: Position;
  readonly #knowledge: Knowledge;
  readonly #reasoner: Reasoner;

  constructor(referee: Referee) {
    this.#referee = referee;
    this.#position = referee.game.position;
    this.#knowledge = Knowledge.blank(this.#position);
    const budget = new Budget(DEFAULT_STEPS + STEPS_PER_CELL * area(this.#position));
    this.#reasoner = new Reasoner(this.#knowledge, budget);
  }

  /** Opens a cell that may be a mine, and then all that the numbers prove safe. */
  playFrom(cell: Cell): void {
    this.#open(cell);
    if (this.#referee.game.over) return;
    this.#knowledge.settle(this.#knowledge.toPadded(cell), false);
    this.#playOn();
  }

  /** Goes on from the cells that only the odds prove safe, and says whether there were any. */
  playSafeCells({ risks }: Odds): boolean {
    const knowledge = this.#knowledge;
    for (let cell = 0; cell < risks.length; cell++) {
      if (risks[cell] === 0) knowledge.settle(knowledge.toPadded(cell), false);
    }
    if (knowledge.cleared.length === 0) return false;
    this.#playOn();
    return true;
  }

  /** Always uses the easiest reasoning that works, which is also the quickest. */
  #playOn(): void {
    const reasoner = this.#reasoner;
    do this.#openCleared();
    while (
      !this.#referee.game.over &&
      (reasoner.apply('basic') || reasoner.apply('pairs') || reasoner.apply('chains'))
    );
  }

  #openCleared(): void {
    const knowledge = this.#knowledge;
    while (knowledge.cleared.length > 0) {
      const padded = knowledge.cleared.pop()!;
      const cell = knowledge.cellOf(padded);
      // A flood may have got there first.
      if (!isOpen(tileAt(this.#position, cell))) this.#open(cell);
      const number = tileAt(this.#position, cell);
      if (!isOpen(number)) throw new Error('The solver called a mine safe.');
      knowledge.open(padded, number);
    }
  }

  #open(cell: Cell): void {
    this.#referee.apply({ kind: 'open', cell, timeMs: 0 });
  }
}
