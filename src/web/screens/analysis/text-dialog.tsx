import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { InputError, orRefusal } from '../../../core/input-error.ts';
import { isOpen, Tile, tileAt } from '../../../core/position.ts';
import { isWhole, type ShownPosition } from '../../../core/shown-position.ts';
import { formatMine } from '../../../formats/mine.ts';
import { rowsOf } from '../../../formats/text.ts';
import { causeOf } from '../../platform/faults.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/fields.tsx';
import { openText } from './open.tsx';

const EXAMPLE = '01HH\n02HH\n01FH';

const SYMBOLS: Partial<Record<Tile, string>> = {
  [Tile.flag]: 'F',
  [Tile.wrongFlag]: 'F',
  [Tile.givenMine]: 'F',
  [Tile.exploded]: '💥',
};

/** Takes whatever could be pasted as text. It starts from the `position`, if there is one. */
export function TextDialog({ position }: { position?: ShownPosition }): JSX.Element {
  const play = usePlay();
  const original = position ? textOf(position) : '';
  const text = useSignal(original);
  const fault = useSignal('');
  function apply(): void {
    // The text does not hold all of a position, such as its cut sides.
    if (text.value === original) {
      play.ui.closeDialog();
      return;
    }
    const refusal = orRefusal(() => openText(play, text.value));
    fault.value = refusal instanceof InputError ? causeOf(refusal) : '';
  }
  return (
    <Dialog title={say('analysis.textTitle')}>
      <Form onSubmit={apply}>
        <textarea
          data-first
          aria-label={say('analysis.textField')}
          placeholder={EXAMPLE}
          dir="ltr"
          rows={12}
          wrap="off"
          spellcheck={false}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <p class="fault" aria-live="polite">
          {fault.value}
        </p>
        <div class="row end">
          <button type="submit" class="primary">
            {say('analysis.apply')}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

function textOf(position: ShownPosition): string {
  if (isWhole(position)) return formatMine(position);
  const symbolOf = (tile: Tile): string => (isOpen(tile) ? String(tile) : (SYMBOLS[tile] ?? 'H'));
  return `${rowsOf(position, (cell) => symbolOf(tileAt(position, cell))).join('\n')}\n`;
}
