// Another program's games, set beside Surefoot's on the same layouts.

import type { GameRecord } from '../core/record.ts';
import { causeOfLoss } from './digest.ts';
import type { Verdict } from './judgement.ts';
import { reviewGame, type ReviewedMove } from './review.ts';
import { added, Z_95, type WinCount } from '../simulation/win-count.ts';

const VERDICTS = [
  'safe',
  'blunder',
  'forced-guess',
  'needless-guess',
  'unknown',
] as const satisfies Verdict[];

/** `poor-guess`: a guess was forced, but another had clearly better odds. */
export const LOSSES = ['blunder', 'needless-guess', 'poor-guess', 'bad-luck', 'unknown'] as const;
type Loss = (typeof LOSSES)[number];

/** The sums over some games of a bot. The counts of separate runs add up. */
export interface DuelCount extends WinCount {
  /** The games that the bot won and Surefoot lost, and the other way round. */
  readonly onlyBot: number;
  readonly onlySurefoot: number;
  /** Of every move. */
  readonly verdicts: Readonly<Record<Verdict, number>>;
  /** Of the move that ended each lost game. */
  readonly losses: Readonly<Record<Loss, number>>;
}

export const NO_DUELS: DuelCount = {
  games: 0,
  wins: 0,
  guesses: 0,
  onlyBot: 0,
  onlySurefoot: 0,
  verdicts: countEach(VERDICTS, () => 0),
  losses: countEach(LOSSES, () => 0),
};

/** Reviews one finished game of a bot. */
export function judgeDuel(record: GameRecord, surefootWon: boolean): DuelCount {
  const { outcome, moves } = reviewGame(record);
  const won = outcome === 'won';
  const loss = won ? undefined : lossBy(moves.at(-1)!);
  return {
    games: 1,
    wins: Number(won),
    guesses: moves.filter(({ verdict }) => verdict !== 'safe').length,
    onlyBot: Number(won && !surefootWon),
    onlySurefoot: Number(surefootWon && !won),
    verdicts: countEach(VERDICTS, (kind) => moves.filter(({ verdict }) => verdict === kind).length),
    losses: countEach(LOSSES, (kind) => Number(kind === loss)),
  };
}

export function addedDuels(a: DuelCount, b: DuelCount): DuelCount {
  return {
    ...added(a, b),
    onlyBot: a.onlyBot + b.onlyBot,
    onlySurefoot: a.onlySurefoot + b.onlySurefoot,
    verdicts: countEach(VERDICTS, (kind) => a.verdicts[kind] + b.verdicts[kind]),
    losses: countEach(LOSSES, (kind) => a.losses[kind] + b.losses[kind]),
  };
}

export function surefootWins({ wins, onlyBot, onlySurefoot }: DuelCount): number {
  return wins - onlyBot + onlySurefoot;
}

/**
 * The 95% interval for the bot's win rate less Surefoot's. Only the games that they did not end
 * alike widen it. Half a game is added to each of the four kinds of pair, as Agresti and Min do, so
 * that a few games with no difference do not pass for certainty.
 */
export function differenceInterval(count: DuelCount): [low: number, high: number] {
  const pairs = count.games + 2;
  const lead = count.onlyBot - count.onlySurefoot;
  const unlike = count.onlyBot + count.onlySurefoot + 1;
  const reach = Z_95 * Math.sqrt(unlike - lead ** 2 / pairs);
  return [Math.max((lead - reach) / pairs, -1), Math.min((lead + reach) / pairs, 1)];
}

function lossBy(move: ReviewedMove): Loss {
  const cause = causeOfLoss(move);
  if (cause !== 'mistake') return cause;
  if (move.verdict === 'blunder') return 'blunder';
  return move.verdict === 'forced-guess' ? 'poor-guess' : 'needless-guess';
}

function countEach<Kind extends string>(
  kinds: readonly Kind[],
  count: (kind: Kind) => number,
): Record<Kind, number> {
  return Object.fromEntries(kinds.map((kind) => [kind, count(kind)])) as Record<Kind, number>;
}
