import type { Effort } from '../../bot/effort.ts';
import type { BoardSize } from '../../core/board-size.ts';
import type { Deal } from '../../core/deal.ts';
import type { Point } from '../../core/grid.ts';
import { nthSeed } from '../../core/random.ts';
import type { GuessRule } from '../../core/record.ts';
import type { Message } from '../../messages/message.ts';
import type { SeededRule } from '../../simulation/play.ts';

/** All that decides how a game of a given number goes. */
export interface Run {
  readonly size: BoardSize;
  readonly deal: Deal;
  readonly guessRule: GuessRule;
  readonly start: Point;
  readonly seed: string;
  readonly effort: Effort;
}

/** The seed also deals the game. */
export function ruleOf({ guessRule, seed }: Run, game: number): SeededRule {
  return { guesses: guessRule, seed: nthSeed(seed, game) };
}

/** Some games of a run, which are numbered from 0. */
export interface Batch {
  readonly from: number;
  readonly games: number;
}

/** What a thread is asked to do. */
export interface Task {
  readonly job: string;
  readonly input: unknown;
}

export type Answer = { readonly result: unknown } | { readonly failure: Message };
