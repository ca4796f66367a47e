import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  levelName,
  LEVELS,
  sameSize,
  type BoardSize,
  type LevelName,
} from '../../../core/board-size.ts';
import { area } from '../../../core/grid.ts';
import { boardThatFits, type CellSize } from '../../board/sizing.ts';
import { useData } from '../../data/data.ts';
import { describeSize, levelLabel } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Choice, type Option } from '../../ui/fields.tsx';
import { Segments } from '../../ui/segments.tsx';
import { readCustomSize, typedSize } from '../../widgets/custom-size.ts';
import { SizeFields } from '../../widgets/size-fields.tsx';
import { SizePicture } from './pictures.tsx';

type Kind = LevelName | 'fit' | 'custom';

/** The classic levels lead, and lend their densities to a board that fits the screen. */
const DENSITIES = {
  Beginner: 'picker.few',
  Intermediate: 'picker.some',
  Expert: 'picker.many',
} as const;
type Density = keyof typeof DENSITIES;
const LEADING = Object.keys(DENSITIES) as Density[];

/** The choice of a size, starting from `current`. There is no `size` while a typed one is wrong. */
export function useSizePicker(current: BoardSize): { size?: BoardSize; view: JSX.Element } {
  const { cellSize } = useData().settings.value;
  const fitted = LEADING.find((each) => sameSize(fitting(each, cellSize), current));
  const kind = useSignal<Kind>(levelName(current) ?? (fitted ? 'fit' : 'custom'));
  const density = useSignal(fitted ?? 'Intermediate');
  const typed = useSignal(typedSize(current));
  const sizes = {
    ...LEVELS,
    fit: fitting(density.value, cellSize),
    custom: readCustomSize(typed.value).size,
  };

  const options: Option<Kind>[] = [
    ...LEADING.map((level) => ({
      ...optionOf(level),
      picture: <SizePicture size={LEVELS[level]} />,
    })),
    { value: 'fit', label: say('picker.fit'), detail: describeSize(sizes.fit) },
    optionOf('Easy'),
    optionOf('Classic Beginner'),
    { value: 'custom', label: say('level.custom'), detail: say('picker.custom') },
  ];
  const view = (
    <>
      <Choice
        first
        legend={say('picker.level')}
        options={options}
        value={kind.value}
        onChange={(chosen) => (kind.value = chosen)}
      />
      {kind.value === 'custom' && <SizeFields typed={typed} />}
      {kind.value === 'fit' && (
        <Segments
          label={say('picker.density')}
          options={LEADING.map((value) => ({ value, label: say(DENSITIES[value]) }))}
          value={density.value}
          onChange={(chosen) => (density.value = chosen)}
        />
      )}
    </>
  );
  return { size: sizes[kind.value], view };
}

function optionOf(level: LevelName): Option<Kind> {
  const size = LEVELS[level];
  return { value: level, label: levelLabel(size), detail: describeSize(size) };
}

function fitting(density: Density, cellSize: CellSize): BoardSize {
  // The board's own room may be lent to a result or a hint just now.
  const room = document.querySelector('.room.at-rest')?.getBoundingClientRect();
  const grid = boardThatFits(room ?? { width: 0, height: 0 }, cellSize);
  const level = LEVELS[density];
  return { ...grid, mines: Math.round((area(grid) * level.mines) / area(level)) };
}
