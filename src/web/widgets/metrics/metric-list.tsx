import type { JSX } from 'preact';
import type { FullMetrics } from '../../../core/full-metrics.ts';
import { formatMetric, METRIC_KEYS, METRICS, type MetricKey } from '../../../core/metric-table.ts';
import { say } from '../../platform/language.ts';
import './metrics.css';

/** Every metric, with what it means. */
export function MetricList({ metrics }: { metrics: FullMetrics }): JSX.Element {
  return (
    <dl class="metrics">
      {METRIC_KEYS.map((key) => (
        <div key={key}>
          <dt>
            {say(METRICS[key].name)} <small>{say(METRICS[key].explanation)}</small>
          </dt>
          <dd>{say(formatMetric(key, metrics[key]))}</dd>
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
          <b>{say(METRICS[key].name)}:</b> {say(METRICS[key].explanation)}{' '}
        </span>
      ))}
    </small>
  );
}
