import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { FullMetrics } from '../../../core/full-metrics.ts';
import { formatMetric, METRIC_KEYS, METRICS, type MetricKey } from '../../../core/metric-table.ts';
import { say } from '../../platform/language.ts';
import { Term } from '../../ui/term.tsx';
import './metrics.css';

/** Every metric, with its meaning behind its name. */
export function MetricList({ metrics }: { metrics: FullMetrics }): JSX.Element {
  // A replay draws this in every frame, and only the figures change.
  const terms = useMemo(() => METRIC_KEYS.map((key) => <MetricTerm metric={key} />), []);
  return (
    <dl class="metrics">
      {METRIC_KEYS.map((key, index) => (
        <div key={key}>
          <dt>{terms[index]}</dt>
          <dd>{say(formatMetric(key, metrics[key]))}</dd>
        </div>
      ))}
    </dl>
  );
}

function MetricTerm({ metric }: { metric: MetricKey }): JSX.Element {
  const { name, explanation } = METRICS[metric];
  return <Term meaning={say(explanation)}>{say(name)}</Term>;
}
