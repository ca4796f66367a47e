import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { bbbvPerSecond } from '../../../core/metrics.ts';
import { setsTime } from '../../../scoring/ranking.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { histogram } from '../../../scoring/statistics.ts';

const HEIGHT = 170;
/** Past this, single points would only hide each other. */
const MOST_POINTS = 300;

/** `games` are one player's ranked games in one category, oldest first. */
export function Charts({ games }: { games: readonly Summary[] }): JSX.Element {
  const numbers = games.flatMap((game, index) => (setsTime(game) ? [index + 1] : []));
  const wins = games.filter(setsTime);
  if (wins.length === 0) return <small>Charts appear after the first win.</small>;
  const seconds = wins.map(({ timeMs }) => timeMs / 1000);
  const { from, binWidth, counts } = histogram(seconds);
  return (
    <div class="charts">
      <Chart title="Time of each win" xLabel="Game" xs={numbers} ys={seconds} source={games} />
      <Chart
        title="3BV/s of each win"
        xLabel="Game"
        xs={numbers}
        ys={wins.map((win) => bbbvPerSecond(win) ?? null)}
        source={games}
      />
      <Chart
        title="Wins by time"
        xLabel="Seconds"
        xs={counts.map((_, bin) => from + (bin + 0.5) * binWidth)}
        ys={counts}
        barWidth={binWidth}
        source={games}
      />
    </div>
  );
}

interface ChartProps {
  title: string;
  xLabel: string;
  xs: number[];
  ys: (number | null)[];
  /** Draws bars of this width, and not a line. */
  barWidth?: number;
  /** The chart is drawn again when this changes. */
  source: unknown;
}

function Chart(props: ChartProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current!;
    const plot = new UPlot(optionsFor(props, element), [props.xs, props.ys], element);
    const observer = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: HEIGHT }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [props.source]);
  return (
    <figure>
      <figcaption>{props.title}</figcaption>
      <div
        ref={holder}
        role="img"
        aria-label={`Chart: ${props.title}. The history below has the figures.`}
        style={{ height: `${HEIGHT}px` }}
      />
    </figure>
  );
}

function optionsFor({ xLabel, xs, barWidth }: ChartProps, element: HTMLElement): UPlot.Options {
  const style = getComputedStyle(element);
  const [accent, muted, line] = ['--accent', '--muted', '--line'].map((name) =>
    style.getPropertyValue(name),
  );
  const font = `12px ${style.fontFamily}`;
  const axis = {
    stroke: muted,
    font,
    labelFont: font,
    grid: { stroke: line, width: 1 },
    ticks: { show: false },
  };
  const wholeSteps = [0, 1, 2, 3, 4, 5].flatMap((power) =>
    [1, 2, 5].map((step) => step * 10 ** power),
  );
  const margin = barWidth ?? 0.5;
  const series: UPlot.Series = barWidth
    ? { fill: accent, paths: UPlot.paths.bars!({ size: [0.85, 40] }), points: { show: false } }
    : {
        stroke: accent,
        width: 1,
        points: { show: xs.length <= MOST_POINTS, size: 5, fill: accent },
      };
  return {
    width: element.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: [xs[0]! - margin, xs.at(-1)! + margin] },
      y: { range: (_plot, _least, most) => [0, most * 1.1 || 1] },
    },
    axes: [
      { ...axis, label: xLabel, size: 24, labelSize: 18, ...(!barWidth && { incrs: wholeSteps }) },
      { ...axis, size: 42, ...(barWidth && { incrs: wholeSteps }) },
    ],
    series: [{}, series],
  };
}
