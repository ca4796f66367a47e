// How the position was read from a text or a picture, and the ways to put that right.

import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { describeReading } from '../../../formats/typed/typed.ts';
import type { Editor } from '../../data/analysis-editor.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Segments } from '../../ui/segments.tsx';
import { UndoButtons } from './palette.tsx';
import { PictureDialog } from './picture-dialog.tsx';

/** The person's own picture, or the cells as they were read from it. */
export type View = 'picture' | 'cells';

export function Source({
  editor,
  view,
}: {
  editor: Editor;
  view: Signal<View>;
}): JSX.Element | null {
  const { openDialog } = useUi();
  const { legend = {}, hadLabels, screenshot } = editor.draft;
  if (!screenshot) {
    if (Object.keys(legend).length === 0 && !hadLabels) return null;
    return (
      <small>{say('analysis.legend', { legend: describeReading({ legend, hadLabels }) })}</small>
    );
  }
  return (
    <div class="source">
      <Segments<View>
        label={say('analysis.view')}
        options={[
          { value: 'picture', label: say('analysis.view.picture') },
          { value: 'cells', label: say('analysis.view.cells') },
        ]}
        value={view.value}
        onChange={(next) => (view.value = next)}
      />
      <UndoButtons editor={editor} />
      <small>{say('analysis.howToCorrect')}</small>
      <button
        type="button"
        onClick={() =>
          openDialog(<PictureDialog file={screenshot.file} image={screenshot.image} />)
        }
      >
        {say('analysis.placeGrid')}
      </button>
    </div>
  );
}
