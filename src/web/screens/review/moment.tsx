import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Recording } from '../../../core/record.ts';
import { tryAgainFrom } from '../../../core/setup.ts';
import { chanceOf } from '../../../explain/chance.ts';
import { explainOutcome } from '../../../review/explain-game.ts';
import type { GameReview, ReviewedMove } from '../../../review/review.ts';
import type { Board } from '../../board/board.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { IconButton } from '../../ui/icon.tsx';
import { Failure } from '../../widgets/failure.tsx';
import { analysePosition } from '../../widgets/go-to.ts';
import { OddsKey } from '../../widgets/proof/odds-key.tsx';
import { Remark } from '../../widgets/proof/remark.tsx';
import { Stepper } from '../../widgets/proof/stepper.tsx';
import { DrillLink } from '../../widgets/theme-links.tsx';
import { Mark } from './mark.tsx';
import type { Playback } from './playback.ts';
import type { Moment } from './use-moment.ts';
import { markOf, verdictName, type KeyMoment } from './verdicts.ts';
import './moment.css';

interface MomentProps {
  recording: Recording;
  playback: Playback;
  board: Board;
  review?: GameReview;
  moment: Moment;
  /** Where to send a player who is at the end of the game. */
  first?: KeyMoment;
  /** Shown with the story of the whole game. */
  findings?: ComponentChildren;
}

/** Speaks of the next move, or where the replay rests before none, of the whole game. */
export function MomentCard(props: MomentProps): JSX.Element {
  const { playback, board, review, moment, findings } = props;
  const { move, stepping, showsOdds, odds, retry } = moment;
  const { position, outcome } = playback.replay;
  const story = useMemo(() => review && <Story review={review} playback={playback} />, [review]);
  return (
    <section class="moment" aria-label={say('review.thisMove')}>
      <div class="words">
        {move ? <Title move={move} /> : story}
        {!move && findings}
        <Stepper {...stepping} board={board} />
        <Failure retry={retry} />
        {showsOdds && !retry && <OddsKey position={position} odds={odds} />}
      </div>
      {outcome === 'unfinished' ? <Actions {...props} /> : <WayBack {...props} />}
    </section>
  );
}

function Title({ move }: { move: ReviewedMove }): JSX.Element {
  return (
    <h3 aria-live="polite">
      <Mark kind={markOf(move)} />
      {say(verdictName(move))}
      {!!move.risk && (
        <span class="badge">{say('review.risk', { risk: chanceOf(move.risk) })}</span>
      )}
    </h3>
  );
}

function Story({ review, playback }: { review: GameReview; playback: Playback }): JSX.Element {
  return (
    <>
      <h3>{say('review.wholeGame')}</h3>
      <p>
        {review.outcome === 'lost' ? (
          say('review.cleared', { share: playback.progress.at(-1)! })
        ) : (
          <Remark caption={explainOutcome(review)} />
        )}
      </p>
    </>
  );
}

function Actions({ recording, playback, moment }: MomentProps): JSX.Element {
  const play = usePlay();
  const theme = moment.move?.missed?.theme;

  function tryAgain(): void {
    const { index, timeMs } = playback.replay;
    const soFar = {
      record: tryAgainFrom(recording.record, index, timeMs),
      track: recording.track?.filter((sample) => sample.timeMs <= timeMs) ?? [],
      elapsedMs: timeMs,
    };
    play.switchTo(() => play.controller.playCopy(soFar, { running: true }));
  }

  return (
    <div class="row">
      <button type="button" class="primary" onClick={tryAgain}>
        {say('review.tryAgain')}
      </button>
      {theme && <DrillLink theme={theme} class="button" />}
      <IconButton
        icon="odds"
        label={say('review.showOdds')}
        pressed={moment.showsOdds}
        onClick={moment.toggleOdds}
      />
      <IconButton
        icon="search"
        label={say('review.analyse')}
        onClick={() =>
          void analysePosition(play.ui, play.data, { position: playback.replay.position })
        }
      />
    </div>
  );
}

function WayBack({ playback, review, first }: MomentProps): JSX.Element {
  const isLost = review?.outcome === 'lost';
  const move = isLost ? review.moves.at(-1) : first?.move;
  return (
    <div class="row">
      <button
        type="button"
        class="primary"
        onClick={() => (move ? playback.windToBefore(move.index) : playback.play())}
      >
        {say(isLost ? 'review.toLoss' : move ? 'review.toFirstMoment' : 'review.watch')}
      </button>
    </div>
  );
}
