// What the workers can be asked. Arguments and results are plain data.

import type { GameCoaching } from '../../../coach/coach.ts';
import { cheaperWayFrom } from '../../../coach/departure.ts';
import { recognitionOf, type Recognition } from '../../../coach/recognition.ts';
import { InputError, orRefusal } from '../../../core/input-error.ts';
import type { Position } from '../../../core/position.ts';
import type { Recording } from '../../../core/record.ts';
import { dailyBoard } from '../../../generator/daily.ts';
import { dealNoGuess } from '../../../generator/no-guess.ts';
import {
  dealWithinBbbv,
  type RangeOrder,
  type RangeResult,
} from '../../../generator/within-bbbv.ts';
import { dealPuzzle } from '../../../patterns/deal.ts';
import type { Puzzle } from '../../../patterns/puzzle.ts';
import { parsePuzzle } from '../../../patterns/share.ts';
import { reviewGame, reviewLoss } from '../../../review/review.ts';
import { rematch, secondOpinion } from '../../../review/second-opinion.ts';
import { rank } from '../../../scoring/ranking.ts';
import { statisticsOf } from '../../../scoring/statistics.ts';
import { summarizeGame, type Summary } from '../../../scoring/summary.ts';
import { findOdds, type Odds } from '../../../solver/odds.ts';
import { explainExample } from '../../../training/example.ts';
import { checkAnswer, showAnswer } from '../../../training/feedback.ts';
import type { Database } from '../storage/database.ts';
import { digestsOf, timingsOf, type GameDigest } from '../storage/digests.ts';
import { readSummaries } from '../storage/history.ts';
import { unpackGame } from '../storage/stored-game.ts';
import { coachAgainstBest } from './coaching.ts';
import {
  analysisOf,
  bestGuess,
  hintSteps,
  nextTurn,
  planSteps,
  proofBefore,
} from './explanations.ts';
import { warmUp } from './warm-up.ts';

/** With no range, it is for a no-guess board. */
type Order = Omit<RangeOrder, 'range'> & Partial<Pick<RangeOrder, 'range'>>;

const PURE_TASKS = {
  odds: (position: Position): Odds => findOdds(position),
  searchBoard({ range, ...order }: Order, onProgress?: (spent: number) => void): RangeResult {
    if (range) return dealWithinBbbv({ ...order, range, onProgress });
    return dealNoGuess(order.size, order.start, order.seed, { grade: order.grade, onProgress });
  },
  summarize: (packed: object, playerId: string, finishedAt: number): Summary =>
    summarizeGame(unpackGame([packed]), playerId, finishedAt),
  warmUp,
  dailyBoard,
  hintSteps,
  bestGuess,
  proofBefore,
  analysisOf,
  planSteps,
  nextTurn,
  secondOpinion,
  rematch,
  cheaperWayFrom,
  reviewGame,
  reviewLoss,
  dealPuzzle,
  /** An error would not cross to the page whole. */
  readPuzzle(text: string): Puzzle | { fault: InputError['reason'] } {
    const puzzle = orRefusal(() => parsePuzzle(text));
    return puzzle instanceof InputError ? { fault: puzzle.reason } : puzzle;
  },
  checkAnswer,
  showAnswer,
  explainExample,
};

export type WorkerTasks = typeof PURE_TASKS & {
  digestsOf(ids: readonly string[]): Promise<GameDigest[]>;
  recognitionIn(ids: readonly string[]): Promise<Recognition | undefined>;
  coach(recording: Recording, viewerId: string): Promise<GameCoaching>;
  /** What a player has to beat in a category. */
  targetsIn(category: string, playerId: string): Promise<{ bestMs?: number; streak: number }>;
};

export function tasksOn(db: Database): WorkerTasks {
  return {
    ...PURE_TASKS,
    digestsOf: (ids) => digestsOf(db, ids),
    recognitionIn: async (ids) => recognitionOf(await timingsOf(db, ids)),
    coach: (recording, viewerId) => coachAgainstBest(db, recording, viewerId),
    async targetsIn(category, playerId) {
      // The page reports a failure of storage itself.
      const games = await readSummaries(db).catch(() => []);
      const own = games.filter((game) => game.category === category && game.playerId === playerId);
      return { bestMs: rank(own)[0]?.timeMs, streak: statisticsOf(own).currentStreak };
    },
  };
}
