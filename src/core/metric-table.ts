// How each metric is named, explained and written, wherever it is shown.

import type { FullMetrics } from './full-metrics.ts';

export type MetricKey = keyof FullMetrics;

interface MetricInfo {
  readonly name: string;
  /** One line, for a player who has not met the metric. */
  readonly explanation: string;
  readonly format: (value: number) => string;
}

const count = String;
const rate = (value: number): string => value.toFixed(2);
const percent = (value: number): string => `${Math.round(value * 100)}%`;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(3)} s`;

function metric(name: string, format: MetricInfo['format'], explanation: string): MetricInfo {
  return { name, format, explanation };
}

export const METRICS: Readonly<Record<MetricKey, MetricInfo>> = {
  timeMs: metric('Time', seconds, 'The time on the clock.'),
  bbbv: metric('3BV', count, 'The fewest clicks that clear the board without flags.'),
  solvedBbbv: metric('Solved 3BV', count, 'How much of the 3BV was cleared.'),
  bbbvPerSecond: metric('3BV/s', rate, 'How much 3BV was solved each second.'),
  openings: metric('Openings', count, 'Empty areas, each uncovered by one click.'),
  islands: metric('Islands', count, 'Groups of numbers that no opening uncovers.'),
  zini: metric('ZiNi', count, 'An estimate of the fewest clicks with flags and chords.'),
  clicks: metric('Clicks', count, 'Every click, wasted ones included.'),
  leftClicks: metric('Left clicks', count, 'Clicks to open a cell.'),
  rightClicks: metric('Right clicks', count, 'Clicks to put on or take off a mark.'),
  chordClicks: metric('Chords', count, 'Clicks to open all the neighbours of a number.'),
  effectiveClicks: metric(
    'Effective clicks',
    count,
    'Clicks that opened safely, or first flagged a mine.',
  ),
  ioe: metric('Efficiency', percent, 'Solved 3BV a click, or IOE. Chords can take it past 100%.'),
  correctness: metric('Correctness', percent, 'The share of clicks that were effective.'),
  throughput: metric('Throughput', rate, 'Solved 3BV for each effective click.'),
  rqp: metric('RQP', rate, 'Time weighed against speed. Lower is better.'),
  stnb: metric('STNB', rate, 'Skill on one scale for the three classic levels. Higher is better.'),
};

/** In the order in which to show them. */
export const METRIC_KEYS = Object.keys(METRICS) as readonly MetricKey[];

export function formatMetric(key: MetricKey, value: number | undefined): string {
  return value === undefined ? '–' : METRICS[key].format(value);
}
