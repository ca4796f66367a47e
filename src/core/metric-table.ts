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
};

/** In the order in which to show them. */
export const METRIC_KEYS = Object.keys(METRICS) as readonly MetricKey[];

export function formatMetric(key: MetricKey, value: number | undefined): Message {
  if (value === undefined) return message('metric.unknown');
  return message(METRICS[key].format, { value: key === 'timeMs' ? value / 1000 : value });
}
