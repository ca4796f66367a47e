// The review of a game as a whole, with ways to each move that mattered.

import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../core/words.ts';
import { chanceOf } from '../../../explain/chance.ts';
import { explainHesitation, explainOutcome } from '../../../review/explain-game.ts';
import { explainRematch } from '../../../review/opinion.ts';
import type { GameReview, ReviewedMove } from '../../../review/review.ts';
import type { BotResult } from '../../../simulation/play.ts';
import type { Board } from '../../board/board.ts';
import { say } from '../../platform/language.ts';
import { Remark } from '../../widgets/proof/remark.tsx';
import type { Playback } from './playback.ts';
import { formatSeconds } from '../../platform/format.ts';
import { IconButton } from '../../ui/icon.tsx';
import { markOf, verdictName } from './names.ts';
import './review.css';

/** More than this are reached by Next mistake, and safe moves get no tick on the timeline. */
const MOST_LISTED = 200;
const MOST_TICKS = 1000;

interface StoryProps {
  review: GameReview;
  rematch?: BotResult;
  playback: Playback;
  board: Board;
  /** The review of the current move. */
  children: ComponentChildren;
}

export function Story({ review, rematch, playback, board, children }: StoryProps): JSX.Element {
  const { index } = playback.replay;
  const risky = useMemo(() => review.moves.filter(({ verdict }) => verdict !== 'safe'), [review]);
  const mistakes = risky.filter(({ mistake }) => mistake);
  const goTo = (move?: ReviewedMove) => () => move && playback.windToBefore(move.index);
  const previous = mistakes.findLast((move) => move.index < index);
  const next = mistakes.find((move) => move.index > index);
  // There the move's own sentence is the outcome's.
  const isAtLoss = review.outcome === 'lost' && index === review.moves.at(-1)?.index;
  const line = (move: ReviewedMove, text: ComponentChildren): JSX.Element => (
    <li key={move.index}>
      <button type="button" class="line" aria-current={move.index === index} onClick={goTo(move)}>
        {text}
      </button>
    </li>
  );
  return (
    <>
      {!isAtLoss && (
        <p>
          <Remark caption={explainOutcome(review)} board={board} />
        </p>
      )}
      <div class="row">
        <h3>{mistakes.length > 0 ? counted(mistakes.length, 'mistake') : 'No mistakes'}</h3>
        <IconButton
          icon="back"
          label="Previous mistake"
          aria-disabled={!previous}
          onClick={goTo(previous)}
        />
        <IconButton
          icon="forward"
          label="Next mistake"
          aria-disabled={!next}
          onClick={goTo(next)}
        />
      </div>
      {children}
      {rematch && <p>{say(explainRematch(rematch))}</p>}
      <Moments title="Guesses and mistakes">
        {risky.slice(0, MOST_LISTED).map((move) =>
          line(
            move,
            <>
              <i class={`mark ${markOf(move)}`} /> {formatSeconds(move.timeMs, 1)} s:{' '}
              {verdictName(move)}
              {move.risk !== null && `, ${say(chanceOf(move.risk))}`}
              {move.hitMine && ', hit a mine'}
            </>,
          ),
        )}
      </Moments>
      <Moments title="Longest hesitations">
        {review.hesitations.map((hesitation) =>
          line(hesitation.move, <Remark caption={explainHesitation(hesitation)} board={board} />),
        )}
      </Moments>
    </>
  );
}

function Moments({
  title,
  children,
}: {
  title: string;
  children: JSX.Element[];
}): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="moments">{children}</ul>
    </section>
  );
}

/** A mark for each verdict. The list of guesses says the same to a screen reader. */
export function TimelineMarks({
  review,
  durationMs,
}: {
  review: GameReview;
  durationMs: number;
}): JSX.Element {
  return useMemo(() => {
    const shown = review.moves.filter(
      ({ verdict }) => verdict !== 'safe' || review.moves.length <= MOST_TICKS,
    );
    return (
      <div class="marks" aria-hidden="true">
        {shown.map((move) => (
          <i
            class={`mark ${markOf(move)}`}
            title={verdictName(move)}
            style={{ left: `${(100 * move.timeMs) / (durationMs || 1)}%` }}
          />
        ))}
      </div>
    );
  }, [review, durationMs]);
}
