import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isWhole } from '../../../core/shown-position.ts';
import type { Editor } from '../../data/analysis-editor.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/fields.tsx';
import { readCustomSize, typedSize } from '../../widgets/custom-size.ts';
import { SizeFields } from '../../widgets/size-fields.tsx';

export function SizeDialog({ editor }: { editor: Editor }): JSX.Element {
  const { closeDialog } = useUi();
  const { position } = editor;
  const hasTotal = isWhole(position);
  const typed = useSignal(typedSize({ ...position, mines: hasTotal ? position.mines : 0 }));
  const { size } = readCustomSize(typed.value);
  function apply(): void {
    if (!size) return;
    editor.resize(hasTotal ? size : { ...size, mines: undefined });
    closeDialog();
  }
  return (
    <Dialog title={say('analysis.size')}>
      <Form onSubmit={apply}>
        <SizeFields typed={typed} only={hasTotal ? undefined : ['width', 'height']} />
        <div class="row end">
          <button type="submit" class="primary" disabled={!size}>
            {say('analysis.apply')}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
