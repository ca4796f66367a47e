import type { JSX } from 'preact';
import { DAILY_SIZES, type DailyKind } from '../../../core/daily-kind.ts';
import type { MessageId } from '../../../messages/message.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { useData } from '../../data/data.ts';
import { describeSize, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Link } from '../../ui/link.tsx';
import { Say } from '../../ui/say.tsx';
import { DAILY_NAMES } from '../../widgets/categories.ts';
import { shareDaily } from '../../widgets/share-daily.ts';
import { markOf, type BoardState, type Dailies } from './dailies.ts';
import { BoardPicture, ShareIcon } from './pictures.tsx';

interface BoardRowProps {
  dailies: Dailies;
  kind: DailyKind;
  state: BoardState;
  isToday: boolean;
  /** Set on the one row that has the screen's main action. */
  main?: 'start' | 'share';
  onStart: () => void;
}

export function BoardRow({
  dailies,
  kind,
  state,
  isToday,
  main,
  onStart,
}: BoardRowProps): JSX.Element {
  const ui = useUi();
  const { settings } = useData();
  const { result, unfinished, isSpent } = state;
  const size = DAILY_SIZES[kind];
  const board = say(DAILY_NAMES[kind]);
  const playerId = (unfinished ?? result)?.playerId ?? settings.value.playerId;
  const action = unfinished
    ? 'daily.continue'
    : isToday && !isSpent
      ? 'daily.play'
      : 'daily.practise';
  const labelOf = (id: MessageId): string => say('daily.action', { action: say(id), board });
  return (
    <li data-mark={markOf(state)}>
      <BoardPicture {...size} />
      <div class="about">
        <h4>{board}</h4>
        {unfinished ? (
          <p class="outcome">{say('daily.unfinished')}</p>
        ) : result ? (
          <Link to={{ screen: 'review', part: result.id }} class="outcome">
            {describeResult(result)}
          </Link>
        ) : (
          <small>{describeSize(size)}</small>
        )}
        {playerId !== settings.value.playerId && (
          <small>
            <Say id="daily.by" values={{ name: dailies.nameOf(playerId) }} />
          </small>
        )}
      </div>
      <div class="row">
        {result && !unfinished && (
          <button
            type="button"
            class={main === 'share' ? 'share primary' : 'share'}
            aria-label={labelOf('daily.share')}
            onClick={() => void shareDaily(ui, result, dailies.games)}
          >
            <ShareIcon />
            <span>{say('daily.share')}</span>
          </button>
        )}
        <button
          type="button"
          class={main === 'start' ? 'primary' : undefined}
          aria-label={labelOf(action)}
          onClick={onStart}
        >
          {say(action)}
        </button>
      </div>
    </li>
  );
}

function describeResult({ outcome, ranked, timeMs, solvedBbbv, bbbv }: Summary): string {
  const name =
    outcome === 'won'
      ? say('daily.won', { time: formatTime(timeMs, 1) })
      : say(outcome === 'lost' ? 'daily.lost' : 'daily.abandoned', { share: solvedBbbv / bbbv });
  return ranked ? name : say('category.with', { name, detail: say('category.practice') });
}
