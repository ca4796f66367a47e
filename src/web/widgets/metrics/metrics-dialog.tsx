import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { measureRecording } from '../../../core/full-metrics.ts';
import type { Recording } from '../../../core/record.ts';
import { say } from '../../platform/language.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { MetricList } from './metric-list.tsx';

export function MetricsDialog({ recording }: { recording: Recording }): JSX.Element {
  const { metrics } = useMemo(() => measureRecording(recording), [recording]);
  return (
    <Dialog title={say('review.tab.metrics')}>
      <MetricList metrics={metrics} />
    </Dialog>
  );
}
