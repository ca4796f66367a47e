// From a record to a verdict for each move that opened something. The results are plain data, which
// can cross to and from a worker.

import { GameState, type Outcome } from '../core/game-state.ts';
import { area, type Cell } from '../core/grid.ts';
import { cellsOpenedBy } from '../core/move.ts';
import { neighboursShowing, Tile, type Position } from '../core/position.ts';
import type { Entry, GameRecord, RecordEntry } from '../core/record.ts';
import { setupLength } from '../core/setup.ts';
import { Budget, DEFAULT_STEPS } from '../solver/budget.ts';
import { findOdds } from '../solver/odds.ts';
import { judge, judgeFirst, judgeSafe, UNKNOWN } from './judge.ts';
import type { Judgement, SafeCell } from './judgement.ts';
import { Prover } from './prover.ts';
import { easiestSafeCell } from './safe-cell.ts';

/** A move that opened something. */
export interface ReviewedMove extends Judgement {
  /** Its place in the record's log, and so the number of entries before it. */
  readonly index: number;
  readonly timeMs: number;
  /** The time since the numbers on the board last changed. Marks do not end a pause. */
  readonly pauseMs: number;
  readonly kind: 'open' | 'chord';
  /** For a chord, the number chorded. */
  readonly cell: Cell;
  readonly isFirst: boolean;
  readonly hitMine: boolean;
  /** Set if the guess rule moved mines: out of the way of this move, or into it. */
  readonly movedMines?: true;
  /** For a chord that hit a mine, the flags beside the number that were on safe cells. */
  readonly wrongFlags: readonly Cell[];
  /** Whether an undo took it back. */
  readonly undone: boolean;
}

export interface Hesitation {
  /** The move that ended the pause. */
  readonly move: ReviewedMove;
  /** Absent if no cell could be proved safe. */
  readonly waiting?: SafeCell;
}

export interface GameReview {
  readonly outcome: Outcome;
  /** In the order played. The last move of a lost game is the one that lost it. */
  readonly moves: readonly ReviewedMove[];
  /** Whether the game began with a setup, which is left out. */
  readonly hasSetup: boolean;
  /** The longest first. */
  readonly hesitations: readonly Hesitation[];
}

type Reveal = Pick<ReviewedMove, 'kind' | 'cell' | 'timeMs'> & Pick<RecordEntry, 'moved'>;

const MOST_HESITATIONS = 5;
/** A shorter pause is little more than the time that a hand takes to move. */
const SHORTEST_HESITATION_MS = 1000;

/** For the odds of all of a game's moves. An Expert game takes a few hundredths of it. */
function stepsFor({ header }: GameRecord): number {
  return Math.min(1_500_000 + 400 * area(header.size), 40_000_000);
}

/** For weighing all of a game's riskier guesses. The hardest endgames take half of it each. */
const WEIGHING_STEPS = 20_000_000;
/** With a step a cell, the most that the odds of a position from ordinary play take. */
const UNTANGLED_STEPS = 1500;
/** For the safe cells that waited through all of a game's hesitations. */
const HESITATION_STEPS = 1_000_000;
/** What judging a move costs on even the smallest board. */
const STEPS_PER_JUDGEMENT = 200;

/** The work is bounded. Past its budget a move is `unknown`, unless it is plainly safe or it lost. */
export function reviewGame(record: GameRecord, { steps = stepsFor(record) } = {}): GameReview {
  const reviewer = new Reviewer(record, steps);
  const setup = setupLength(record);
  record.log.forEach((entry, index) => {
    if (index < setup) reviewer.skip(entry);
    else reviewer.review(entry);
  });
  const { moves, game } = reviewer;
  return {
    outcome: game.outcome,
    moves,
    hasSetup: setup > 0,
    hesitations: findHesitations(record, moves),
  };
}

/** The move that lost a game, as `reviewGame` gives it, with no work spent on the others. */
export function reviewLoss(record: GameRecord): ReviewedMove | undefined {
  const reviewer = new Reviewer(record, 0);
  const last = record.log.at(-1);
  for (const entry of record.log.slice(0, -1)) reviewer.skip(entry);
  if (last) reviewer.review(last);
  return reviewer.moves.find(({ hitMine }) => hitMine);
}

/** The board as the player saw it before the entry at `index`. */
export function positionBefore(record: GameRecord, index: number): Position {
  return new GameState({ ...record, log: record.log.slice(0, index) }).position;
}

/** Plays a log, and like the player learns of the mines only what the rules show. */
class Reviewer {
  readonly game: GameState;
  readonly moves: ReviewedMove[] = [];
  /** For each move that an undo could take back, its place in `moves`, or nothing for a mark. */
  readonly #undoable: (number | undefined)[] = [];
  readonly #entries: number;
  readonly #budget: Budget;
  readonly #weighing = new Budget(WEIGHING_STEPS);
  #prover: Prover | undefined;
  #numbersChangedMs = 0;

  constructor(record: GameRecord, steps: number) {
    this.game = new GameState({ ...record, log: [] });
    this.#entries = record.log.length;
    this.#budget = new Budget(steps);
  }

  review(entry: Entry): void {
    if (isReveal(entry, this.game.position)) this.moves.push(this.#reviewReveal(entry));
    else this.skip(entry);
  }

  /** Plays an entry without judging it. */
  skip(entry: Entry): void {
    const changed = this.game.apply(entry);
    if (entry.kind === 'setup') this.#numbersChangedMs = entry.timeMs;
    if (changed.length === 0) return;
    if (entry.kind === 'undo') {
      this.#undo(entry.timeMs);
    } else if (entry.kind === 'mark') {
      this.#undoable.push(undefined);
    } else {
      this.#undoable.push(this.moves.length);
      this.#prover?.see(changed);
      this.#numbersChangedMs = entry.timeMs;
    }
  }

  #reviewReveal(move: Reveal): ReviewedMove {
    const { game } = this;
    const { kind, cell, timeMs } = move;
    const index = game.record.log.length;
    const isFirst = !game.started;
    const pauseMs = isFirst ? 0 : timeMs - this.#numbersChangedMs;
    const judgement = isFirst ? this.#playFirst(move) : this.#play(move);
    const hitMine = game.outcome === 'lost';
    const wrongFlags =
      hitMine && kind === 'chord' ? neighboursShowing(game.position, cell, Tile.wrongFlag) : [];
    const undone = false;
    return {
      index,
      timeMs,
      pauseMs,
      kind,
      cell,
      isFirst,
      hitMine,
      wrongFlags,
      undone,
      ...judgement,
      ...(move.moved && { movedMines: true }),
      // The log tells of this even where the position is past the review's budget.
      ...(move.moved && !hitMine && { forgiven: true, mistake: false }),
    };
  }

  #playFirst(move: Reveal): Judgement {
    this.skip(move);
    const wasMine = this.game.outcome === 'lost' || move.moved !== undefined;
    return judgeFirst(this.game.position, move.cell, wasMine);
  }

  #play(move: Reveal): Judgement {
    const { position } = this.game;
    const budget = this.#budget;
    const opened = cellsOpenedBy(position, move);
    if (budget.payFor(() => this.#prover?.provesSafe(opened))) {
      this.skip(move);
      return judgeSafe(opened[0]!);
    }
    const isLast = this.game.log.length === this.#entries - 1;
    if (!budget.spend(STEPS_PER_JUDGEMENT) && !isLast) {
      this.skip(move);
      return UNKNOWN;
    }
    const before = { ...position, tiles: new Uint8Array(position.tiles) };
    this.skip(move);
    const hitMine = this.game.outcome === 'lost';
    // The move that lost has the whole of the solver's budget, whatever the others have taken.
    const { guesses } = this.game.header;
    if (hitMine && isLast) return judge(before, move, findOdds(before), hitMine, { guesses });
    return budget.left > 0 ? this.#judgeOnBudget(before, move, hitMine) : UNKNOWN;
  }

  #judgeOnBudget(before: Position, move: Reveal, hitMine: boolean): Judgement {
    const budget = this.#budget;
    const { left } = budget;
    const odds = budget.payFor(() => findOdds(before, Math.min(left, DEFAULT_STEPS)));
    // Weighing a guess takes a hundred solves or more, which a tangle gets no allowance for.
    const isTangled = left - budget.left > UNTANGLED_STEPS + area(before);
    const { guesses } = this.game.header;
    const terms = { guesses, weighing: isTangled ? budget : this.#weighing };
    return budget.payFor(() => {
      if (!hitMine) (this.#prover ??= new Prover(this.game.position, budget)).learn(odds);
      return judge(before, move, odds, hitMine, terms);
    });
  }

  #undo(timeMs: number): void {
    const place = this.#undoable.pop();
    if (place === undefined) return;
    const move = this.moves[place];
    if (move) this.moves[place] = { ...move, undone: true };
    // Its proofs may rest on numbers that are covered again.
    this.#prover = undefined;
    this.#numbersChangedMs = timeMs;
  }
}

function isReveal(entry: Entry, position: Position): entry is Reveal {
  return (
    (entry.kind === 'open' || entry.kind === 'chord') && cellsOpenedBy(position, entry).length > 0
  );
}

function findHesitations(record: GameRecord, moves: readonly ReviewedMove[]): Hesitation[] {
  const longest = moves
    .filter(({ pauseMs }) => pauseMs >= SHORTEST_HESITATION_MS)
    .sort((a, b) => b.pauseMs - a.pauseMs)
    .slice(0, MOST_HESITATIONS);
  const game = new GameState({ ...record, log: [] });
  const budget = new Budget(HESITATION_STEPS);
  const hesitations = longest
    .sort((a, b) => a.index - b.index)
    .map((move) => {
      for (const entry of record.log.slice(game.record.log.length, move.index)) game.apply(entry);
      if (move.best?.risk !== 0) return { move, waiting: undefined };
      return { move, waiting: easiestSafeCell(game.position, move.cell, undefined, budget) };
    });
  return hesitations.sort((a, b) => b.move.pauseMs - a.move.pauseMs);
}
