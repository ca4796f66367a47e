// Ways to a screen that bring something along, which an address alone cannot hold.

import type { Recording } from '../../core/record.ts';
import type { Draft } from '../data/analysis-editor.ts';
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
  draft: Draft,
  { replace = false } = {},
): Promise<void> {
  return ui.whenLoaded(loadAnalysis(), (editor) => {
    editor.replace(draft);
    ui.navigate({ screen: 'analysis' }, { replace });
  });
}
