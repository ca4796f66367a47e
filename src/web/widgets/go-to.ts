// Ways to a screen that bring something along, which an address alone cannot hold.

import type { ShownPosition } from '../../core/shown-position.ts';
import type { Recording } from '../../core/record.ts';
import type { Data } from '../data/data.ts';
import type { Route } from '../platform/route.ts';
import type { Ui } from '../ui/ui.ts';

/** For a game that may not be stored, such as one from a file. */
export function reviewRecording(ui: Ui, recording: Recording, query?: Route['query']): void {
  ui.navigate(
    { screen: 'review', part: recording.record.header.id, query },
    { payload: recording },
  );
}

export function analysePosition(
  ui: Ui,
  { loadAnalysis }: Data,
  position: ShownPosition,
  { replace = false } = {},
): Promise<void> {
  return ui.whenLoaded(loadAnalysis(), (editor) => {
    editor.replace(position);
    ui.navigate({ screen: 'analysis' }, { replace });
  });
}
