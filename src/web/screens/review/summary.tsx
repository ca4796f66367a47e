import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { chanceOf } from '../../../explain/chance.ts';
import type { MessageId } from '../../../messages/message.ts';
import type { GameReview } from '../../../review/review.ts';
import type { Answer } from '../../data/use-engine.ts';
import { formatCount, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Term } from '../../ui/term.tsx';
import { Failure } from '../../widgets/failure.tsx';
import { Headline } from '../../widgets/workbench/workbench.tsx';
import { Mark } from './mark.tsx';
import type { Playback } from './playback.ts';
import { overviewOf } from './verdicts.ts';
import './summary.css';

const UNKNOWN = '–';

/** The verdict on a game, and the three figures behind it. */
export function Summary({
  review: { result, retry },
  playback: { ending },
}: {
  review: Answer<GameReview>;
  playback: Playback;
}): JSX.Element {
  const overview = useMemo(() => result && overviewOf(result), [result]);
  if (retry) return <Failure retry={retry} />;
  const detail = say('review.ending', { outcome: ending.outcome, time: formatTime(ending.timeMs) });
  return (
    <section class="review-summary" aria-label={say('review.verdict')}>
      <Headline tone={overview?.tone} detail={detail}>
        {say(overview?.headline ?? 'review.reviewing')}
      </Headline>
      <dl>
        <Figure name="review.mistakes" meaning="review.mistakes.meaning">
          <Mark kind="mistake" />
          {overview ? formatCount(overview.mistakes) : UNKNOWN}
        </Figure>
        <Figure name="review.guesses" meaning="review.guesses.meaning">
          <Mark kind="guess" />
          {overview ? formatCount(overview.guesses) : UNKNOWN}
        </Figure>
        <Figure name="review.survival" meaning="review.survival.meaning">
          {overview ? say(chanceOf(overview.survival)) : UNKNOWN}
        </Figure>
      </dl>
    </section>
  );
}

interface FigureProps {
  name: MessageId;
  meaning: MessageId;
  children: ComponentChildren;
}

function Figure({ name, meaning, children }: FigureProps): JSX.Element {
  return (
    <div>
      <dt>
        <Term meaning={say(meaning)}>{say(name)}</Term>
      </dt>
      <dd>{children}</dd>
    </div>
  );
}
