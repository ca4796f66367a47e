import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Click } from '../../../coach/clicks.ts';
import type { GameCoaching } from '../../../coach/coach.ts';
import type { Lapse } from '../../../coach/lapses.ts';
import { cellsOpenedBy } from '../../../core/move.ts';
import type { Position } from '../../../core/position.ts';
import { message, sentences, type Message } from '../../../messages/message.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { IconButton } from '../../ui/icon.tsx';
import type { Steering } from './keys.ts';
import { Mark } from './mark.tsx';
import { markOfTopic, MEANINGS, NAMES } from './topics.ts';
import type { Coach } from './use-coach.ts';
import './coach.css';

interface ClickCardProps extends Steering {
  coach: Coach;
  coaching: GameCoaching;
  hasTrack: boolean;
  /** Absent if there is no board to solve. It takes the click to set out before, or none for the start. */
  onCheaperWay?: (before?: Click) => void;
}

/** Speaks of the next click, or where the replay rests before none, of what the board marks. */
export function ClickCard(props: ClickCardProps): JSX.Element {
  const { coach, coaching, playback, board, hasTrack, onCheaperWay } = props;
  const { topic, selection, click, lapse } = coach;
  const { index, position } = playback.replay;
  const isMarked = click && selection.clicks.includes(click);
  const kind = lapse?.kind ?? (!click || isMarked ? topic : undefined);
  const number = click ? coaching.clicks.indexOf(click) + 1 : 0;
  const count = coaching.clicks.length;

  // Both go round, since a game is first seen from its end.
  const { clicks } = selection;
  const previous = clicks.findLast((each) => each.index < index) ?? clicks.at(-1);
  const next =
    clicks.find((each) => each.index > (isMarked ? click.index : index - 1)) ?? clicks[0];
  const goTo = (target?: Click) => (): void => target && playback.windToBefore(target.index);

  useEffect(() => {
    if (click?.cell !== undefined) board.bringIntoView([click.cell]);
  }, [click]);

  const isMidway = number > 1;
  return (
    <section class="moment click-card" aria-label={say('review.thisMove')}>
      <div class="words" aria-live={playback.playing.value ? 'off' : 'polite'} aria-atomic>
        <h3>
          {kind && <Mark kind={markOfTopic(kind)} />}
          {say(kind ? NAMES[kind] : click ? 'coach.move' : 'review.wholeGame', {
            kind: click?.kind ?? '',
          })}
          {click && <small>{say('coach.click', { number, count })}</small>}
        </h3>
        <p>
          {say(captionOf(coach, coaching, position))}
          {click?.cell !== undefined && (
            <span class="unseen">
              {say('caption.place', { cells: board.orientation.nameOf(click.cell) })}
            </span>
          )}
        </p>
      </div>
      <div class="row">
        {onCheaperWay && (
          <button type="button" class="primary" onClick={() => onCheaperWay(click)}>
            {say(isMidway ? 'cheaper.fromHere' : 'cheaper.title')}
          </button>
        )}
        {hasTrack && (
          <IconButton
            icon="trail"
            label={say('coach.trail')}
            pressed={coach.showsTrail}
            onClick={coach.toggleTrail}
          />
        )}
        <div class="row" dir="ltr">
          <IconButton
            icon="back"
            label={say('coach.previous')}
            aria-disabled={!previous}
            onClick={goTo(previous)}
          />
          <IconButton
            icon="forward"
            label={say('coach.next')}
            aria-disabled={!next}
            onClick={goTo(next)}
          />
        </div>
      </div>
    </section>
  );
}

function captionOf(
  { topic, click, lapse }: Coach,
  { clicks, gaps, lapses }: GameCoaching,
  position: Position,
): Message {
  if (lapse?.kind === 'poor-trade') return priceOf(lapse, position);
  if (lapse) return message(MEANINGS[lapse.kind]);
  if (!click) return message(topic ? MEANINGS[topic] : 'coach.marked', { count: lapses.length });
  const { durationMs, split } = gaps[clicks.indexOf(click)]!;
  if (!split) return message('coach.gap', { time: formatTime(durationMs, 2) });
  return message('coach.gap.split', {
    thinking: formatTime(split.thinkingMs, 2),
    travel: formatTime(split.travelMs, 2),
  });
}

/** A chord can open more cells than it solves 3BV, which would look like a slip of the coach's. */
function priceOf({ click, cost, saved }: Lapse, position: Position): Message {
  const price = message('coach.poorTrade.price', { cost, saved });
  const opensMore = cellsOpenedBy(position, click).length > saved;
  return opensMore ? sentences(price, message('coach.poorTrade.border')) : price;
}
