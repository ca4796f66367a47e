import type { Recording } from '../../core/record.ts';
import { openDialog } from '../ui/dialog.tsx';
import { whenLoaded } from '../ui/lazy.tsx';
import type { Opening } from './viewer.tsx';

export function showRecording(recording: Recording, opening: Opening = {}): void {
  whenLoaded(import('./viewer.tsx'), ({ Viewer }) =>
    openDialog(<Viewer recording={recording} {...opening} />),
  );
}

export function showMetrics(recording: Recording): void {
  whenLoaded(import('../metrics/metrics-dialog.tsx'), ({ MetricsDialog }) =>
    openDialog(<MetricsDialog recording={recording} />),
  );
}
