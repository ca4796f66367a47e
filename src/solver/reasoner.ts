import type { Grade } from '../core/grade.ts';
import type { Budget } from './budget.ts';
import { cluesLinkedTo } from './components.ts';
import type { Knowledge } from './knowledge.ts';
import { pairsWith, settleSingles } from './local-rules.ts';
import { proveByCount, proveByNumbers, type Proved } from './proofs.ts';
import { Worklist } from './worklist.ts';

/**
 * Applies each kind of reasoning to a growing body of knowledge. A clue that one kind has no use
 * for waits for the next, and is looked at again only when it changes.
 */
export class Reasoner {
  readonly #knowledge: Knowledge;
  readonly #budget: Budget;
  readonly #unpaired: Worklist;
  readonly #unswept: Worklist;

  constructor(knowledge: Knowledge, budget: Budget) {
    this.#knowledge = knowledge;
    this.#budget = budget;
    this.#unpaired = new Worklist(new Int32Array(knowledge.status.length));
    this.#unswept = new Worklist(new Int32Array(knowledge.status.length));
  }

  /** Says whether it settled a cell. Every easier kind must have run dry first. */
  apply(reasoning: Grade): boolean {
    const knowledge = this.#knowledge;
    const unknownBefore = knowledge.unknownCells;
    switch (reasoning) {
      case 'basic':
        settleSingles(knowledge, this.#unpaired);
        break;
      case 'pairs':
        this.#settlePairs();
        break;
      case 'chains':
        if (!this.#unswept.isEmpty) this.#settleChains();
        break;
      case 'counting':
        this.#settle(proveByCount(knowledge, knowledge.clues(), this.#budget));
        break;
    }
    return knowledge.unknownCells < unknownBefore;
  }

  /** Stops at the first clue that yields, since single clues can often go on from there. */
  #settlePairs(): void {
    const knowledge = this.#knowledge;
    while (!this.#unpaired.isEmpty) {
      const clue = this.#unpaired.take();
      if (!knowledge.unknownAround[clue]) continue;
      this.#unswept.add(clue);
      const pairs = pairsWith(knowledge, clue);
      for (const { greater, lesser, mines, safe } of pairs) {
        knowledge.settleAround(greater, mines, true);
        knowledge.settleAround(lesser, safe, false);
      }
      if (pairs.length > 0) return;
    }
  }

  #settleChains(): void {
    const clues = cluesLinkedTo(this.#knowledge, this.#unswept.takeAll());
    // A lone clue has nothing more to say. It is charged as if swept, since seeds rest on the budget.
    if (clues.length === 1) this.#budget.spend(1);
    else this.#settle(proveByNumbers(this.#knowledge, clues, this.#budget));
  }

  #settle({ safe, mines }: Proved): void {
    for (const padded of safe) this.#knowledge.settle(padded, false);
    for (const padded of mines) this.#knowledge.settle(padded, true);
  }
}

/** A copy of the knowledge, with what the numbers prove settled in it, as far as the budget goes. */
export function narrowed(knowledge: Knowledge, budget: Budget): Knowledge {
  const copy = knowledge.copy();
  const reasoner = new Reasoner(copy, budget);
  const settleLocally = (): void => {
    do reasoner.apply('basic');
    while (reasoner.apply('pairs'));
  };
  settleLocally();
  if (reasoner.apply('chains')) settleLocally();
  return copy;
}
