import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { SIZE_FIELDS, type SizeField } from '../../core/board-size.ts';
import { say } from '../platform/language.ts';
import { TextField } from '../ui/fields.tsx';
import { readCustomSize } from './custom-size.ts';

const LABELS = {
  width: 'sizeField.width',
  height: 'sizeField.height',
  mines: 'sizeField.mines',
} as const;

/** Width, height and mines, each checked as it is typed. */
export function SizeFields({
  typed,
  only = SIZE_FIELDS,
}: {
  typed: Signal<Record<SizeField, string>>;
  only?: readonly SizeField[];
}): JSX.Element {
  const { fields } = readCustomSize(typed.value);
  return (
    <div class="row fields">
      {only.map((field) => (
        <TextField
          numeric
          label={say(LABELS[field])}
          value={typed.value[field]}
          {...fields[field]}
          onInput={(text) => (typed.value = { ...typed.value, [field]: text })}
        />
      ))}
    </div>
  );
}
