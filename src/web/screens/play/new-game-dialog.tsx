import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { levelName, LEVELS, type BoardSize } from '../../../core/board-size.ts';
import { possibleDeal, type Deal } from '../../../core/deal.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, Form, type Option } from '../../ui/fields.tsx';
import { describeSize } from '../../platform/format.ts';
import { GRADE_OPTIONS } from '../../widgets/grades.ts';
import { Select } from '../../ui/select.tsx';
import { readCustomSize, typedSize } from '../../widgets/custom-size.ts';
import { SizeFields } from '../../widgets/size-fields.tsx';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';
import { usePlay } from '../../session/play-area.ts';

const SIZES: Partial<Record<string, BoardSize>> = LEVELS;

const LEVEL_OPTIONS = [
  ...Object.entries(LEVELS).map(([name, size]) => ({
    value: name,
    label: name,
    detail: describeSize(size),
  })),
  { value: 'Custom', label: 'Custom', detail: 'Up to 1000 × 1000' },
];

const DEAL_OPTIONS: Option<Deal>[] = [
  { value: 'no-guess', label: 'No guess', detail: 'Logic alone clears the whole board.' },
  { value: 'opening', label: 'Opening', detail: 'The first cell clears an area.' },
  { value: 'safe', label: 'Safe', detail: 'The first cell is safe, no more.' },
];

export function NewGameDialog(): JSX.Element {
  const { closeDialog } = useUi();
  const { settings, changeSettings } = useData();
  const play = usePlay();
  const { controller } = play;
  const { size: currentSize } = controller.session.game.header;
  const level = useSignal<string>(levelName(currentSize) ?? 'Custom');
  const typed = useSignal(typedSize(currentSize));
  const deal = useSignal(settings.peek().deal);
  const grade = useSignal(settings.peek().grade);
  const size = SIZES[level.value] ?? readCustomSize(typed.value).size;

  function start(): void {
    if (!size) return;
    changeSettings({ grade: grade.value });
    play.show(() => controller.startGame(size, deal.value));
  }

  return (
    <Dialog title="New game">
      <Form onSubmit={start}>
        <Choice
          first
          legend="Level"
          options={LEVEL_OPTIONS}
          value={level.value}
          onChange={(name) => (level.value = name)}
        />
        {level.value === 'Custom' && <SizeFields typed={typed} />}
        <Choice
          legend="Deal"
          options={DEAL_OPTIONS}
          value={deal.value}
          onChange={(chosen) => (deal.value = chosen)}
        />
        {deal.value === 'no-guess' && (
          <Select
            label="Hardest reasoning needed"
            options={GRADE_OPTIONS}
            value={grade.value}
            onChange={(chosen) => (grade.value = chosen)}
          />
        )}
        {size && possibleDeal(size, deal.value) !== deal.value && (
          <p role="alert">Too few cells are free for an opening, so the deal will be safe.</p>
        )}
        <div class="row end">
          <button type="button" onClick={closeDialog}>
            Cancel
          </button>
          <button type="submit" class="primary" disabled={!size}>
            Start
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
