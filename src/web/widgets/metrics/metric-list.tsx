import type { JSX } from 'preact';
import type { FullMetrics } from '../../../core/full-metrics.ts';
import { formatMetric, METRIC_KEYS, METRICS, type MetricKey } from '../../../core/metric-table.ts';
import { inEnglish } from '../../../messages/english.ts';
import './metrics.css';

/** Every metric, with what it means. */
export function MetricList({ metrics }: { metrics: FullMetrics }): JSX.Element {
  return (
    <dl class="metrics">
      {METRIC_KEYS.map((key) => (
        <div key={key}>
          <dt>
            {inEnglish(METRICS[key].name)} <small>{inEnglish(METRICS[key].explanation)}</small>
          </dt>
          <dd>{inEnglish(formatMetric(key, metrics[key]))}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the metrics in a table mean. */
export function Legend({ metrics }: { metrics: readonly MetricKey[] }): JSX.Element {
  return (
    <small>
      {metrics.map((key) => (
        <span key={key}>
          <b>{inEnglish(METRICS[key].name)}:</b> {inEnglish(METRICS[key].explanation)}{' '}
        </span>
      ))}
    </small>
  );
}
