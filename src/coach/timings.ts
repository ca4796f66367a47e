// How long the player thought before each deduction of one game. docs/coach.md has the method.

import { GameState } from '../core/game-state.ts';
import { area, squaredDistance, type Cell } from '../core/grid.ts';
import { cellsOpenedBy, type Move } from '../core/move.ts';
import { isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import { isMove, type Recording } from '../core/record.ts';
import { namedPairs } from '../patterns/simpler.ts';
import { themeOf } from '../patterns/theme-of.ts';
import { isSimpler, type ProofThemeId } from '../patterns/themes.ts';
import { Budget } from '../solver/budget.ts';
import type { Deduction } from '../solver/hint.ts';
import { Knowledge, Status } from '../solver/knowledge.ts';
import { settleSingles } from '../solver/local-rules.ts';
import { findOdds } from '../solver/odds.ts';
import { proveSafe } from '../solver/prove-safe.ts';
import { splitGaps } from './gaps.ts';

export interface Timings {
  /** The thinking before each move that one number was enough for. */
  readonly oneNumberMs: number[];
  /** The thinking before each move that took a pattern, with nothing easier nearby. */
  readonly patterns: { readonly theme: ProofThemeId; readonly ms: number }[];
}

/** Each move is looked at afresh, at a cost that grows with the board. */
const MOST_CELLS = 2500;
/** For the proofs of one game. An Expert game takes a few hundredths of it. */
const STEPS = 1_000_000;
/** Two cells in any direction: what the eye takes in at once. */
const NEARBY_SQUARED = 8;

/** A game is timed only while it is ranked, since an aid does the player's thinking for them. */
export function timeDeductions(recording: Recording): Timings {
  const { record } = recording;
  const game = new GameState({ ...record, log: [] });
  const timer = new DeductionTimer(game.position);
  if (area(game.position) > MOST_CELLS) return timer.timings;

  const gaps = new Map(splitGaps(recording).map((gap) => [gap.index, gap]));
  for (const [index, entry] of record.log.entries()) {
    const gap = gaps.get(index);
    if (entry.kind === 'pause') timer.think(NaN);
    if (gap && isMove(entry) && game.started) {
      timer.think(gap.split?.thinkingMs ?? gap.durationMs);
      timer.judge(entry);
    }
    const changed = game.apply(entry);
    if (!game.ranked || game.over) break;
    timer.see(changed);
  }
  return timer.timings;
}

/** Follows a game, and tells which deduction each move was the first to use. */
class DeductionTimer {
  readonly timings: Timings = { oneNumberMs: [], patterns: [] };
  readonly #shown: Position;
  /** The open numbers, with the mines of the patterns used so far as given ones. */
  readonly #known: Position & { readonly tiles: Uint8Array };
  /** The cells that those patterns settled, whose moves took no new thought. */
  readonly #explained = new Set<Cell>();
  /** The thinking before each flag that one number does not explain, since the last reveal. */
  readonly #unexplainedFlags = new Map<Cell, number>();
  readonly #budget = new Budget(STEPS);
  #plain: Knowledge | undefined;
  /** Since the last move that claimed anything. `NaN` if a pause hid some of it. */
  #thinkingMs = 0;

  /** @param position A live view of a game that has not begun. */
  constructor(position: Position) {
    this.#shown = position;
    this.#known = { ...position, tiles: Uint8Array.from(position.tiles) };
  }

  think(ms: number): void {
    this.#thinkingMs += ms;
  }

  /** Comes just before the move is played. */
  judge(move: Move): void {
    const isFlag = move.kind === 'mark';
    const cells = isFlag ? cellsFlaggedBy(this.#shown, move) : cellsOpenedBy(this.#shown, move);
    if (cells.length === 0) return;
    const ms = this.#thinkingMs;
    this.#thinkingMs = 0;

    const claim = isFlag ? Status.mine : Status.safe;
    const fresh = cells.filter((cell) => !this.#explained.has(cell));
    const hard = fresh.find((cell) => this.#statusOf(cell) !== claim);
    if (hard === undefined) {
      if (fresh.length > 0 && !Number.isNaN(ms)) this.timings.oneNumberMs.push(ms);
    } else if (isFlag) {
      this.#unexplainedFlags.set(hard, ms);
    } else {
      this.#timePattern(hard, ms);
    }
  }

  /** Takes in the numbers that a move has shown. */
  see(changed: readonly Cell[]): void {
    const opened = changed.filter((cell) => isOpen(tileAt(this.#shown, cell)));
    if (opened.length === 0) return;
    for (const cell of opened) this.#known.tiles[cell] = tileAt(this.#shown, cell);
    this.#unexplainedFlags.clear();
    this.#plain = undefined;
  }

  #timePattern(cell: Cell, openingMs: number): void {
    const proof = this.#prove(cell);
    if (!proof) return;
    const theme = themeOf({ proof }, this.#known);
    const hardSteps = proof.filter(({ rule }) => rule !== 'single');
    const mines = hardSteps.flatMap((step) => step.mines);
    const cleared = [cell, ...hardSteps.flatMap((step) => step.safe)];

    // A player who flags has seen the pattern by the first of its flags.
    const flags = mines.filter((mine) => tileAt(this.#shown, mine) === Tile.flag);
    const [first = cell, ms = openingMs] =
      [...this.#unexplainedFlags].find(([flag]) => flags.includes(flag)) ?? [];
    const wasSeenBefore = flags.some((flag) => !this.#unexplainedFlags.has(flag));
    if (!wasSeenBefore && !Number.isNaN(ms) && !this.#hasEasierNear(first, theme, cleared))
      this.timings.patterns.push({ theme, ms });

    for (const mine of mines) this.#known.tiles[mine] = Tile.givenMine;
    for (const settled of [...mines, ...cleared]) this.#explained.add(settled);
  }

  /** Nothing for a guess, or past the budget. */
  #prove(cell: Cell): readonly Deduction[] | undefined {
    const budget = this.#budget;
    if (budget.left <= 0) return undefined;
    return budget.payFor(() => {
      const { risks, exact } = findOdds(this.#known, budget.left);
      return exact && risks[cell] === 0 ? proveSafe(this.#known, cell).proof : undefined;
    });
  }

  /** Whether a cell near `cell` is safe by one number, a pattern used before, or a simpler one that adds to `cleared`. */
  #hasEasierNear(cell: Cell, theme: ProofThemeId, cleared: readonly Cell[]): boolean {
    const plain = this.#plainKnowledge();
    const bySimplerPattern = namedPairs(plain, this.#known, theme)
      .filter((pair) => isSimpler(pair.theme, theme))
      .flatMap(({ deduction }) => deduction.safe)
      .filter((safe) => !cleared.includes(safe));
    const seenBefore = [...this.#explained].filter((at) => tileAt(this.#known, at) === Tile.hidden);
    const byOneNumber = plain.cleared.map((padded) => plain.cellOf(padded));
    return [...byOneNumber, ...seenBefore, ...bySimplerPattern].some(
      (easy) => squaredDistance(this.#known, cell, easy) <= NEARBY_SQUARED,
    );
  }

  #statusOf(cell: Cell): number {
    const plain = this.#plainKnowledge();
    return plain.status[plain.toPadded(cell)]!;
  }

  /** All that follows from one number at a time. */
  #plainKnowledge(): Knowledge {
    if (!this.#plain) settleSingles((this.#plain = Knowledge.of(this.#known)));
    return this.#plain;
  }
}

function cellsFlaggedBy(position: Position, { cell }: Move): Cell[] {
  return cell !== undefined && tileAt(position, cell) === Tile.hidden ? [cell] : [];
}
