import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { addDays } from '../../../scoring/days.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { summarizeDay, type DaySummary } from '../../../scoring/today.ts';
import { formatCount, formatPercent, formatRate, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Figures, type Figure } from '../../ui/figures.tsx';
import { Link } from '../../ui/link.tsx';
import { useToday } from '../../widgets/use-today.ts';

interface Props {
  games: readonly Summary[];
  /** Whether the games are of one category, so that their times can be compared. */
  areAlike: boolean;
}

/** Shown only on a day with games. */
export function Today({ games, areAlike }: Props): JSX.Element | null {
  const today = useToday();
  const day = useMemo(() => {
    const counted = areAlike ? games.filter(({ ranked }) => ranked) : games;
    return summarizeDay(counted, [midnightOf(today), midnightOf(addDays(today, 1))]);
  }, [games, today]);
  if (!day) return null;
  const figures = [
    { name: say('statistics.played'), value: formatCount(day.played) },
    { name: say('statistics.won'), value: formatCount(day.won) },
    { name: say('today.time'), value: formatSpell(day.timeMs) },
    ...(areAlike ? figuresOfWins(day) : []),
  ];
  return (
    <section class="card sheet stack today" aria-label={say('today.title')}>
      <div class="row card-title">
        <h3>{say('today.title')}</h3>
        {areAlike && day.isRecord && <span class="badge amber">{say('today.record')}</span>}
      </div>
      <Figures figures={figures} />
    </section>
  );
}

function figuresOfWins({ fastest, statistics, before }: DaySummary): Figure[] {
  if (!fastest) return [];
  const compared = (
    key: 'medianSpeed' | 'medianEfficiency',
    format: (value: number | undefined) => string,
  ): JSX.Element => (
    <>
      {format(statistics[key])}
      {before[key] !== undefined && (
        <small>{say('today.before', { figure: format(before[key]) })}</small>
      )}
    </>
  );
  return [
    {
      name: say('feat.time'),
      value: <Link to={{ screen: 'review', part: fastest.id }}>{formatTime(fastest.timeMs)}</Link>,
    },
    { name: say('metric.bbbvPerSecond'), value: compared('medianSpeed', formatRate) },
    { name: say('metric.ioe'), value: compared('medianEfficiency', formatPercent) },
  ];
}

function formatSpell(ms: number): string {
  return ms < 60_000 ? formatTime(ms, 0) : say('today.minutes', { count: Math.round(ms / 60_000) });
}

/** With a time and no zone, a date is read as the player's own. */
function midnightOf(day: string): number {
  return Date.parse(`${day}T00:00`);
}
