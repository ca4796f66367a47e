import { GRADES, type Grade } from '../core/grade.ts';
import type { Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import { Budget, DEFAULT_STEPS } from '../solver/budget.ts';
import { Knowledge, Status, type PaddedCell } from '../solver/knowledge.ts';
import { Reasoner } from '../solver/reasoner.ts';

/**
 * Plays a layout by proof alone. The reasoner never sees the mines: it is told only the number of
 * each cell that it has proved safe.
 */
export class Playthrough {
  readonly knowledge: Knowledge;
  /** Every padded cell opened, in order. */
  readonly opened: PaddedCell[] = [];
  readonly #reasoner: Reasoner;
  /** By padded cell. */
  readonly #isMine: Uint8Array;
  #hardest = 0;

  constructor(layout: Layout, start: Cell, budget = new Budget(DEFAULT_STEPS)) {
    const knowledge = Knowledge.blank(layout);
    this.knowledge = knowledge;
    this.#reasoner = new Reasoner(knowledge, budget);
    this.#isMine = new Uint8Array(knowledge.status.length);
    for (let row = 0, cell = 0; row < layout.height; row++) {
      for (
        let padded = knowledge.rowStart(row), end = padded + layout.width;
        padded < end;
        padded++
      ) {
        this.#isMine[padded] = layout.isMine[cell++]!;
      }
    }
    if (!layout.isMine[start]) knowledge.settle(knowledge.toPadded(start), false);
  }

  /** The hardest reasoning used so far. */
  get grade(): Grade {
    return GRADES[this.#hardest]!;
  }

  isMine(padded: PaddedCell): boolean {
    return this.#isMine[padded] === 1;
  }

  /**
   * Goes as far as reasoning up to `ceiling` allows, always using the easiest that works, and says
   * whether that won. Knowing more never spoils a proof, so the order of the moves does not matter.
   */
  play(ceiling: Grade): boolean {
    const { knowledge } = this;
    const top = GRADES.indexOf(ceiling);
    for (let rung = 0; rung <= top;) {
      this.#openCleared();
      if (knowledge.unknownCells === knowledge.minesLeft) return true;
      if (this.#reasoner.apply(GRADES[rung]!)) {
        this.#hardest = Math.max(this.#hardest, rung);
        rung = 0;
      } else {
        rung++;
      }
    }
    return false;
  }

  /** Adds a mine or takes one away. From then on, a win proves nothing about the layout. */
  flip(padded: PaddedCell): void {
    this.#isMine[padded]! ^= 1;
    this.knowledge.revise(padded, this.isMine(padded));
  }

  #openCleared(): void {
    const { knowledge } = this;
    for (
      let padded = knowledge.cleared.pop();
      padded !== undefined;
      padded = knowledge.cleared.pop()
    ) {
      // A flip may have mined it while it waited.
      if (knowledge.status[padded] !== Status.safe) continue;
      if (this.isMine(padded)) throw new Error('The solver called a mine safe.');
      knowledge.open(padded, this.minesAround(padded));
      this.opened.push(padded);
    }
  }

  minesAround(padded: PaddedCell): number {
    const isMine = this.#isMine;
    const { stride } = this.knowledge;
    let mines = 0;
    for (let middle = padded - stride; middle <= padded + stride; middle += stride) {
      mines += isMine[middle - 1]! + isMine[middle]! + isMine[middle + 1]!;
    }
    return mines;
  }
}

/**
 * The hardest reasoning that a layout needs from `start`. Nothing if it needs a guess, reasoning
 * above `ceiling`, or more than the budget.
 */
export function gradeLayout(
  layout: Layout,
  start: Cell,
  ceiling: Grade = 'counting',
  budget?: Budget,
): Grade | undefined {
  const playthrough = new Playthrough(layout, start, budget);
  return !layout.isMine[start] && playthrough.play(ceiling) ? playthrough.grade : undefined;
}
