import type { Recording } from '../../core/record.ts';
import { openDialog, whenLoaded } from '../ui/dialog.tsx';

export function showRecording(recording: Recording): void {
  whenLoaded(import('./viewer.tsx'), ({ Viewer }) => openDialog(<Viewer recording={recording} />));
}

export function showMetrics(recording: Recording): void {
  whenLoaded(import('../metrics/metrics-dialog.tsx'), ({ MetricsDialog }) =>
    openDialog(<MetricsDialog recording={recording} />),
  );
}
