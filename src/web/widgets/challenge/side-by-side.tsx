import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GameState } from '../../../core/game-state.ts';
import { chanceOf } from '../../../explain/chance.ts';
import type { Challenge, Entrant } from '../../../formats/challenge.ts';
import type { MessageId } from '../../../messages/message.ts';
import { digestOf } from '../../../review/digest.ts';
import { survivalOf } from '../../../review/explain-game.ts';
import type { GameReview } from '../../../review/review.ts';
import { useEngine } from '../../data/use-engine.ts';
import { formatCount, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Say } from '../../ui/say.tsx';
import { Term } from '../../ui/term.tsx';
import { Failure } from '../failure.tsx';
import { Caveats } from './caveats.tsx';
import { nameOf } from './rival.ts';
import './challenge.css';

const UNKNOWN = '–';

/** A player's finished game beside the one that they were set. */
export function SideBySide({ own, rival }: { own: Entrant; rival: Challenge }): JSX.Element {
  const { outcome, timeMs } = useMemo(() => new GameState(own.record), [own.record.header.id]);
  const { result: reviews, retry } = useEngine(
    (tasks) => Promise.all([own, rival].map(({ record }) => tasks.reviewGame(record))),
    [own.record.header.id, rival],
  );
  const both = (figure: (review: GameReview) => string): string[] =>
    reviews?.map(figure) ?? [UNKNOWN, UNKNOWN];
  const name = nameOf(rival);
  const leadMs = outcome === 'won' ? rival.timeMs - timeMs : -Infinity;
  const ownTime = outcome === 'won' ? formatTime(timeMs, 2) : say('challenge.notCleared');
  return (
    <div class="side-by-side">
      <p>
        <Say id={verdictOn(leadMs)} values={{ name, gap: gapText(leadMs) }} />
      </p>
      <table aria-label={say('challenge.title')}>
        <thead>
          <tr>
            <td />
            <th scope="col">{say('challenge.you')}</th>
            <th scope="col">
              <bdi>{name}</bdi>
            </th>
          </tr>
        </thead>
        <tbody>
          <Row
            name="challenge.time"
            cells={[
              <Time text={ownTime} isBest={leadMs > 0} of={own} />,
              <Time text={formatTime(rival.timeMs, 2)} isBest={leadMs < 0} of={rival} />,
            ]}
          />
          <Row
            name="review.mistakes"
            meaning="review.mistakes.meaning"
            cells={both((review) => formatCount(digestOf(review).mistakes))}
          />
          <Row
            name="review.survival"
            meaning="review.survival.meaning"
            cells={both(({ moves }) => say(chanceOf(survivalOf(moves))))}
          />
        </tbody>
      </table>
      <Failure retry={retry} />
    </div>
  );
}

function verdictOn(leadMs: number): MessageId {
  if (leadMs === -Infinity) return 'challenge.stands';
  return leadMs > 0 ? 'challenge.ahead' : leadMs < 0 ? 'challenge.behind' : 'challenge.tie';
}

/** A close finish must not read as 0.00. */
function gapText(leadMs: number): string {
  const gapMs = Math.abs(leadMs);
  return gapMs === Infinity ? '' : formatTime(gapMs, gapMs < 10 ? 3 : 2);
}

function Time({ text, isBest, of }: { text: string; isBest: boolean; of: Entrant }): JSX.Element {
  return (
    <>
      {isBest ? <strong>{text}</strong> : text}
      <Caveats caveats={of.caveats} />
    </>
  );
}

interface RowProps {
  name: MessageId;
  meaning?: MessageId;
  cells: readonly ComponentChildren[];
}

function Row({ name, meaning, cells }: RowProps): JSX.Element {
  return (
    <tr>
      <th scope="row">{meaning ? <Term meaning={say(meaning)}>{say(name)}</Term> : say(name)}</th>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  );
}
