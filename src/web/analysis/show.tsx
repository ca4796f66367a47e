import type { Position } from '../../core/position.ts';
import { openDialog } from '../ui/dialog.tsx';
import { whenLoaded } from '../ui/lazy.tsx';

/** With no position, it opens as it was left. */
export function showAnalysis(position?: Position): void {
  whenLoaded(import('./analysis-board.tsx'), ({ AnalysisBoard, editor }) => {
    if (position) editor.replace(position);
    openDialog(<AnalysisBoard />);
  });
}
