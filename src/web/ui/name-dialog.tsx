import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { tidyName } from '../../core/names.ts';
import { say } from '../platform/language.ts';
import { useUi } from './context.ts';
import { Dialog } from './dialog.tsx';
import { Form, TextField } from './fields.tsx';
import { nameFault } from './names.ts';

interface NameDialogProps {
  title: string;
  action: string;
  initial?: string;
  help?: string;
  onName: (name: string) => void;
}

export function NameDialog({
  title,
  action,
  initial = '',
  help,
  onName,
}: NameDialogProps): JSX.Element {
  const { closeDialog } = useUi();
  const typed = useSignal(initial);
  const fault = useSignal<string | undefined>(undefined);

  function submit(): void {
    fault.value = nameFault(typed.value);
    if (fault.value) return;
    closeDialog();
    onName(tidyName(typed.value));
  }

  return (
    <Dialog title={title}>
      <Form onSubmit={submit}>
        <TextField
          first
          label={say('name.label')}
          value={typed.value}
          help={fault.value ?? help}
          invalid={fault.value !== undefined}
          onInput={(text) => (typed.value = text)}
        />
        <div class="row end">
          <button type="button" onClick={closeDialog}>
            {say('action.cancel')}
          </button>
          <button type="submit" class="primary">
            {action}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
