import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { bestForEachBbbv } from '../../../scoring/ranking.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { formatCount, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Link } from '../../ui/link.tsx';
import { Term } from '../../ui/term.tsx';

const FIRST_SHOWN = 24;

/** A tile for each 3BV that the player has won on, which leads to that game's review. */
export function BbbvBests({ games }: { games: readonly Summary[] }): JSX.Element | null {
  const bests = useMemo(() => bestForEachBbbv(games), [games]);
  const showsAll = useSignal(false);
  if (bests.length === 0) return null;
  const shown = showsAll.value ? bests : bests.slice(0, FIRST_SHOWN);
  return (
    <section class="card sheet bbbv-bests" aria-label={say('bbbvBests.title')}>
      <div class="row card-title">
        <h3>
          <Term meaning={say('metric.bbbv.explanation')}>{say('bbbvBests.title')}</Term>
        </h3>
      </div>
      <ul>
        {shown.map(({ id, bbbv, timeMs }) => (
          <li key={bbbv}>
            <Link to={{ screen: 'review', part: id }}>
              <small>{say('bbbv.value', { bbbv: formatCount(bbbv) })}</small>{' '}
              {formatTime(timeMs, 2)}
            </Link>
          </li>
        ))}
      </ul>
      {shown.length < bests.length && (
        <button type="button" class="quiet" onClick={() => (showsAll.value = true)}>
          {say('table.more', { count: bests.length - shown.length })}
        </button>
      )}
    </section>
  );
}
