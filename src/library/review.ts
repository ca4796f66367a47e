import type { Outcome } from '../core/game-state.ts';
import type { Grade } from '../core/grade.ts';
import { pointOf, type Cell, type Point } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import type { GameRecord, Recording } from '../core/record.ts';
import { captionInEnglish } from '../explain/in-english.ts';
import type { Content } from '../formats/content.ts';
import { message } from '../messages/message.ts';
import { explainOutcome } from '../review/explain-game.ts';
import type { Verdict } from '../review/judgement.ts';
import { reviewGame } from '../review/review.ts';

/** What `GameFile.review` finds. */
export interface Review {
  readonly outcome: Outcome;
  /** In English: why the game was lost, or how much luck it needed. The wording may change. */
  readonly sentence: string;
  /** Each move that opened something, in order. */
  readonly moves: readonly {
    readonly timeMs: number;
    readonly kind: 'open' | 'chord';
    /** For a chord, the number chorded. */
    readonly cell: Point;
    readonly verdict: Verdict;
    /** The exact chance of hitting a mine, or `null` where the verdict is `unknown`. */
    readonly risk: number | null;
    /** A blunder, or an avoidable guess that passed over a safe cell or clearly better odds. */
    readonly mistake: boolean;
    /** A guess that had to be taken sooner or later, such as a sealed 50/50. */
    readonly unavoidable: boolean;
    /** Present for a guess that the game's guess rule made safe. Its risk was never run. */
    readonly forgiven?: boolean;
    /** Present for a needless guess that the strict rule made hit a mine, whatever its risk. */
    readonly punished?: boolean;
    /** Present if the guess rule had to move mines for that. */
    readonly movedMines?: boolean;
    /** Whether an undo took it back. */
    readonly undone: boolean;
    /** For a mistake, the safest cell; if it was safe, with the reasoning and the theme that prove it. */
    readonly better?: {
      readonly cell: Point;
      readonly risk: number;
      readonly reasoning?: Grade;
      readonly theme?: string;
    };
  }[];
}

export function recordingIn(content: Content): Recording {
  if (content.kind === 'recording') return content.recording;
  throw new InputError('file', 'moves', message('library.noMoves', { kind: content.kind }));
}

export function reviewOf(record: GameRecord, review = reviewGame(record)): Review {
  const { size } = record.header;
  const point = (cell: Cell): Point => pointOf(size, cell);
  return {
    outcome: review.outcome,
    sentence: captionInEnglish(explainOutcome(review), size),
    moves: review.moves.map((move) => {
      const { timeMs, kind, verdict, risk, mistake, unavoidable, undone, best, missed } = move;
      const better =
        mistake && best
          ? {
              cell: point(best.cell),
              risk: best.risk,
              reasoning: missed?.reasoning,
              theme: missed?.theme,
            }
          : undefined;
      const cell = point(move.cell);
      return {
        timeMs,
        kind,
        cell,
        verdict,
        risk,
        mistake,
        unavoidable,
        undone,
        better,
        ...(move.forgiven && { forgiven: true }),
        ...(move.punished && { punished: true }),
        ...(move.movedMines && { movedMines: true }),
      };
    }),
  };
}
