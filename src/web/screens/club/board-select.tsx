import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { levelName, LEVELS, type BoardSize, type LevelName } from '../../../core/board-size.ts';
import { levelLabel } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Select } from '../../ui/select.tsx';
import { readCustomSize, typedSize } from '../../widgets/custom-size.ts';
import { SizeFields } from '../../widgets/size-fields.tsx';

interface BoardChoice {
  /** Absent while a typed one is wrong. */
  readonly size?: BoardSize;
  readonly select: JSX.Element;
  /** For a custom board. */
  readonly fields: JSX.Element | false;
}

export function useBoardSelect(initial: BoardSize): BoardChoice {
  const level = useSignal<LevelName | 'custom'>(levelName(initial) ?? 'custom');
  const typed = useSignal(typedSize(initial));
  const levels = Object.entries(LEVELS).map(([name, size]) => ({
    value: name as LevelName,
    label: levelLabel(size),
  }));
  return {
    size: level.value === 'custom' ? readCustomSize(typed.value).size : LEVELS[level.value],
    select: (
      <Select
        label={say('picker.level')}
        options={[...levels, { value: 'custom', label: say('level.custom') }]}
        value={level.value}
        onChange={(chosen) => (level.value = chosen)}
      />
    ),
    fields: level.value === 'custom' && <SizeFields typed={typed} />,
  };
}
