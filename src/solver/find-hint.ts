import { neighbours, squaredDistance, type Cell } from '../core/grid.ts';
import { Tile, tileAt, type Position } from '../core/position.ts';
import { pairDeductions, singleDeductions } from './deductions.ts';
import { deepDeduction } from './deep-deductions.ts';
import type { Deduction, Hint } from './hint.ts';
import { Knowledge, type PaddedCell } from './knowledge.ts';
import { findOdds, safeCells } from './odds.ts';
import { safestCell } from './safest.ts';
import { Worklist } from './worklist.ts';

/**
 * The easiest proof of a safe cell, and among those the nearest to `near`. A flag on a safe cell
 * comes before all else, since it will cost the game. Flags are never part of a proof.
 *
 * @param odds The position's odds, for a caller that has them already.
 * @param evidence `numbers` if the mine count had no part in those odds.
 * @throws ImpossiblePosition if no layout fits.
 */
export function findHint(
  position: Position,
  near: Cell = 0,
  odds = findOdds(position),
  evidence: 'numbers' | 'count' = 'count',
): Hint {
  const safe = safeCells(odds);
  if (safe.length === 0) {
    const cell = safestCell(position, odds);
    if (cell === undefined) return { kind: 'solved' };
    const safest = { cell, risk: odds.risks[cell]! };
    return { kind: 'guess', ...safest, exact: odds.exact, safest };
  }
  const flagged = safe.filter((cell) => tileAt(position, cell) === Tile.flag);
  const wrongFlag = flagged.length > 0;
  const goals = (wrongFlag ? flagged : safe).sort(
    (a, b) => squaredDistance(position, a, near) - squaredDistance(position, b, near),
  );

  const search = new ProofSearch(position);
  const last = search.reach(goals) ?? deepDeduction(search.knowledge, goals, odds.exact, evidence);
  const cleared = new Set(last.safe);
  const cell = goals.find((goal) => cleared.has(goal))!;
  return { kind: 'safe', cell, wrongFlag, proof: [...search.groundsFor(last), last] };
}

/** `flatMap`, which V8 runs several times slower than this. */
function gather<T, U>(items: readonly T[], each: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const found of each(item)) all.push(found);
  return all;
}

/** Among deductions of one cell, the earlier rule is the easier to see. */
const EASE: readonly Deduction['rule'][] = ['single', 'pattern', 'pair'];

/** Reasons in rounds from one number or two, and remembers why each cell was settled. */
class ProofSearch {
  readonly knowledge: Knowledge;
  readonly #position: Position;
  readonly #unpaired: Worklist;
  readonly #deductions: Deduction[] = [];
  /** For each settled cell, the index of the deduction that settled it. */
  readonly #reasons = new Map<Cell, number>();

  constructor(position: Position) {
    this.#position = position;
    this.knowledge = Knowledge.of(position);
    this.#unpaired = new Worklist(new Int32Array(this.knowledge.status.length));
  }

  /** Stops at the first round that clears a goal, with a deduction of the earliest one in the list. */
  reach(goals: readonly Cell[]): Deduction | undefined {
    for (let round = this.#nextRound(); round.length > 0; round = this.#nextRound()) {
      const cleared = new Set(gather(round, (deduction) => deduction.safe));
      const goal = cleared.size > 0 ? goals.find((cell) => cleared.has(cell)) : undefined;
      if (goal !== undefined) return round.find((deduction) => deduction.safe.includes(goal));
      for (const deduction of round) this.#accept(deduction);
    }
    return undefined;
  }

  /** The deductions that one rests on, in an order in which they can be followed. */
  groundsFor(last: Deduction): Deduction[] {
    if (last.rule === 'count') return this.#deductions;
    const needed = new Set(this.#directGrounds(last));
    // A set's loop also visits what it adds.
    for (const index of needed) {
      for (const ground of this.#directGrounds(this.#deductions[index]!)) needed.add(ground);
    }
    return [...needed].sort((a, b) => a - b).map((index) => this.#deductions[index]!);
  }

  /** All that single numbers prove now, or failing that, all that pairs do. */
  #nextRound(): Deduction[] {
    const { knowledge } = this;
    const isLive = (clue: PaddedCell): boolean => knowledge.unknownAround[clue] !== 0;
    const changed = knowledge.changed.takeAll().filter(isLive);
    for (const clue of changed) this.#unpaired.add(clue);
    let round = gather(changed, (clue) => singleDeductions(knowledge, clue));
    if (round.length === 0) {
      const unpaired = this.#unpaired.takeAll().filter(isLive);
      round = gather(unpaired, (clue) => pairDeductions(knowledge, clue));
    }
    return round
      .map((deduction) => ({
        deduction,
        ease: EASE.indexOf(deduction.rule),
        toKnow: this.#toKnow(deduction),
      }))
      .sort((a, b) => a.ease - b.ease || a.toKnow - b.toKnow)
      .map(({ deduction }) => deduction);
  }

  /** How many mines a player must have found to follow a deduction. */
  #toKnow({ numbers }: Deduction): number {
    return numbers.reduce((sum, { cell, need }) => sum + tileAt(this.#position, cell) - need, 0);
  }

  #accept(deduction: Deduction): void {
    const known = this.#reasons.size;
    for (const cell of deduction.mines) this.#settle(cell, true);
    for (const cell of deduction.safe) this.#settle(cell, false);
    if (this.#reasons.size > known) this.#deductions.push(deduction);
  }

  /** By the deduction that is being accepted, unless an earlier one did it. */
  #settle(cell: Cell, isMine: boolean): void {
    if (this.#reasons.has(cell)) return;
    this.#reasons.set(cell, this.#deductions.length);
    this.knowledge.settle(this.knowledge.toPadded(cell), isMine);
  }

  #directGrounds({ numbers }: Deduction): number[] {
    return numbers.flatMap(({ cell, covers }) =>
      neighbours(this.#position, cell)
        .filter((near) => !covers.includes(near))
        .flatMap((near) => this.#reasons.get(near) ?? []),
    );
  }
}
