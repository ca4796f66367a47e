import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { bbbvPerSecond, efficiency } from '../../../core/metrics.ts';
import type { MessageId } from '../../../messages/message.ts';
import { setsTime } from '../../../scoring/ranking.ts';
import { histogram, runningAverage, ticksFor } from '../../../scoring/series.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { say } from '../../platform/language.ts';
import { Segments } from '../../ui/segments.tsx';
import { useQuery } from '../../widgets/scores/use-query.ts';
import './charts.css';

/** Past this, points would only hide each other. */
const MOST_POINTS = 300;
/** The trend is the mean of this share of the wins. */
const TREND_SHARE = 0.15;

/** Paths are drawn in a square of 100, which is stretched to fit. */
interface Plot {
  readonly ticks: readonly number[];
  readonly ends: readonly [string, string];
  readonly paths: Partial<Record<'dots' | 'trend' | 'bars', string>>;
}

interface Kind {
  readonly value: string;
  readonly label: MessageId;
  readonly title: MessageId;
  /** Nothing for a win that has no such figure. */
  readonly valueOf: (win: Summary) => number | undefined;
  readonly plot?: typeof plotWins;
}

const secondsOf = ({ timeMs }: Summary): number => timeMs / 1000;
const percentEfficiencyOf = (game: Summary): number => 100 * (efficiency(game) ?? 0);
/** A mouse that was only nudged during a game by touch or keyboard has no path to compare. */
const pathOf = ({ path, device }: Summary): number | undefined =>
  device === 'touch' || device === 'keyboard' ? undefined : (path ?? undefined);

const KINDS: readonly Kind[] = [
  { value: 'time', label: 'metric.timeMs', title: 'chart.time', valueOf: secondsOf },
  { value: 'speed', label: 'metric.bbbvPerSecond', title: 'chart.speed', valueOf: bbbvPerSecond },
  {
    value: 'efficiency',
    label: 'metric.ioe',
    title: 'chart.efficiency',
    valueOf: percentEfficiencyOf,
  },
  { value: 'path', label: 'metric.path', title: 'chart.path', valueOf: pathOf },
  {
    value: 'spread',
    label: 'chart.spread',
    title: 'chart.wins',
    valueOf: secondsOf,
    plot: plotSpread,
  },
];

/** `games` are one player's in one category, oldest first. */
export function Charts({ games }: { games: readonly Summary[] }): JSX.Element {
  const { query, choose } = useQuery();
  const kinds = useMemo(() => KINDS.filter((each) => hasTwoPoints(games, each)), [games]);
  const kind = kinds.find(({ value }) => value === query.chart) ?? kinds[0];
  const plot = useMemo(() => {
    const ranked = games.filter((game) => game.ranked);
    return kind && (kind.plot ?? plotWins)(ranked, kind.valueOf);
  }, [games, kind]);
  if (!kind || !plot) return <p class="no-chart">{say('chart.none')}</p>;
  return (
    <div class="charts">
      <Segments
        label={say('chart.choose')}
        options={kinds.map(({ value, label }) => ({ value, label: say(label) }))}
        value={kind.value}
        onChange={(chart) => choose({ chart })}
      />
      <Chart title={say(kind.title)} {...plot} />
    </div>
  );
}

function hasTwoPoints(games: readonly Summary[], { valueOf }: Kind): boolean {
  const isPoint = (game: Summary): boolean => setsTime(game) && valueOf(game) !== undefined;
  return games.findIndex(isPoint) < games.findLastIndex(isPoint);
}

function Chart({ title, ticks, ends, paths }: Plot & { title: string }): JSX.Element {
  const lines = ticks.map((tick) => `M0 ${heightOf(tick, ticks)}H100`).join('');
  return (
    <figure>
      <div class="chart" role="img" aria-label={say('chart.label', { title })} dir="ltr">
        <div class="ticks">
          {ticks.map((value) => (
            <span key={value}>{say('chart.tick', { value })}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {Object.entries({ lines, ...paths }).map(([name, path]) => (
            <path key={name} class={`chart-${name}`} d={path} />
          ))}
        </svg>
        <div class="ends">
          <bdi>{ends[0]}</bdi>
          <bdi>{ends[1]}</bdi>
        </div>
      </div>
      <figcaption>{title}</figcaption>
    </figure>
  );
}

function plotWins(games: readonly Summary[], valueOf: Kind['valueOf']): Plot {
  const figures = games.map((game) => (setsTime(game) ? valueOf(game) : undefined));
  const places = figures.map((_, index) => index).filter((index) => figures[index] !== undefined);
  const values = places.map((index) => figures[index]!);
  const trend = runningAverage(values, Math.ceil(values.length * TREND_SHARE) + 1);
  const ticks = ticksFor(values, 0.05);
  const count = Math.min(places.length, MOST_POINTS);
  const shown = Array.from({ length: count }, (_, nth) =>
    Math.round((nth * (places.length - 1)) / (count - 1)),
  );
  const pointsOf = (series: readonly number[]): string[] =>
    shown.map(
      (win) => `${(100 * places[win]!) / (games.length - 1)} ${heightOf(series[win]!, ticks)}`,
    );
  return {
    ticks,
    ends: [say('chart.game', { number: 1 }), say('chart.game', { number: games.length })],
    paths: {
      // A line of no length is drawn as its round cap, which stretching leaves round.
      dots: pointsOf(values)
        .map((point) => `M${point}h0`)
        .join(''),
      trend: `M${pointsOf(trend).join('L')}`,
    },
  };
}

function plotSpread(games: readonly Summary[]): Plot {
  const { from, binWidth, counts } = histogram(games.filter(setsTime).map(secondsOf));
  const ticks = ticksFor([0, ...counts], 1);
  const width = 100 / counts.length;
  const bars = counts.map(
    (count, bin) => `M${(bin + 0.08) * width} 100V${heightOf(count, ticks)}h${0.84 * width}V100z`,
  );
  const edge = (bin: number): string => say('chart.seconds', { value: from + bin * binWidth });
  return { ticks, ends: [edge(0), edge(counts.length)], paths: { bars: bars.join('') } };
}

function heightOf(value: number, ticks: readonly number[]): number {
  const [bottom, top] = [ticks[0]!, ticks.at(-1)!];
  return (100 * (top - value)) / (top - bottom);
}
