// How each metric is named, explained and written, wherever it is shown.

import { message, type Message, type MessageId } from '../messages/message.ts';
import type { FullMetrics } from './full-metrics.ts';

export type MetricKey = keyof FullMetrics;

interface MetricInfo {
  readonly name: Message;
  /** One line, for a player who has not met the metric. */
  readonly explanation: Message;
  readonly format: MessageId;
}

function metric(name: MessageId, explanation: MessageId, format: MessageId): MetricInfo {
  return { name: message(name), explanation: message(explanation), format };
}

export const METRICS: Readonly<Record<MetricKey, MetricInfo>> = {
  timeMs: metric('metric.timeMs', 'metric.timeMs.explanation', 'metric.seconds'),
  bbbv: metric('metric.bbbv', 'metric.bbbv.explanation', 'metric.count'),
  solvedBbbv: metric('metric.solvedBbbv', 'metric.solvedBbbv.explanation', 'metric.count'),
  bbbvPerSecond: metric('metric.bbbvPerSecond', 'metric.bbbvPerSecond.explanation', 'metric.rate'),
  openings: metric('metric.openings', 'metric.openings.explanation', 'metric.count'),
  islands: metric('metric.islands', 'metric.islands.explanation', 'metric.count'),
  zini: metric('metric.zini', 'metric.zini.explanation', 'metric.count'),
  clicks: metric('metric.clicks', 'metric.clicks.explanation', 'metric.count'),
  leftClicks: metric('metric.leftClicks', 'metric.leftClicks.explanation', 'metric.count'),
  rightClicks: metric('metric.rightClicks', 'metric.rightClicks.explanation', 'metric.count'),
  chordClicks: metric('metric.chordClicks', 'metric.chordClicks.explanation', 'metric.count'),
  effectiveClicks: metric(
    'metric.effectiveClicks',
    'metric.effectiveClicks.explanation',
    'metric.count',
  ),
  ioe: metric('metric.ioe', 'metric.ioe.explanation', 'metric.percent'),
  correctness: metric('metric.correctness', 'metric.correctness.explanation', 'metric.percent'),
  throughput: metric('metric.throughput', 'metric.throughput.explanation', 'metric.rate'),
  rqp: metric('metric.rqp', 'metric.rqp.explanation', 'metric.rate'),
  stnb: metric('metric.stnb', 'metric.stnb.explanation', 'metric.rate'),
  path: metric('metric.path', 'metric.path.explanation', 'metric.tenths'),
  estimatedTimeMs: metric(
    'metric.estimatedTimeMs',
    'metric.estimatedTimeMs.explanation',
    'metric.seconds',
  ),
  clicksPerSecond: metric(
    'metric.clicksPerSecond',
    'metric.clicksPerSecond.explanation',
    'metric.rate',
  ),
  effectiveClicksPerSecond: metric(
    'metric.effectiveClicksPerSecond',
    'metric.effectiveClicksPerSecond.explanation',
    'metric.rate',
  ),
  ziniEfficiency: metric(
    'metric.ziniEfficiency',
    'metric.ziniEfficiency.explanation',
    'metric.percent',
  ),
};

/** In the order in which to show them. It is also that of the CSV's columns, so new ones go last. */
export const METRIC_KEYS = Object.keys(METRICS) as readonly MetricKey[];

export function formatMetric(key: MetricKey, value: number | undefined): Message {
  if (value === undefined) return message('metric.unknown');
  const { format } = METRICS[key];
  return message(format, { value: format === 'metric.seconds' ? value / 1000 : value });
}
