// What is taken for granted of the board around the cells, and the controls that settle it.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { allowedRange } from '../../../core/board-size.ts';
import { Tile } from '../../../core/position.ts';
import { cellsShowing, cutSidesOf, SIDES, type Side } from '../../../core/shown-position.ts';
import type { MessageId } from '../../../messages/message.ts';
import { withTotal } from '../../../solver/shown.ts';
import type { Editor } from '../../data/analysis-editor.ts';
import { say } from '../../platform/language.ts';
import { Form, TextField, Toggle } from '../../ui/fields.tsx';
import { wholeNumber } from '../../widgets/custom-size.ts';
import { drawable } from './drawable.ts';

const SIDE_NAMES: Record<Side, MessageId> = {
  top: 'analysis.cut.top',
  right: 'analysis.cut.right',
  bottom: 'analysis.cut.bottom',
  left: 'analysis.cut.left',
};

/** As many as a link can state for a crop. */
const MOST_MINES = 999_999;

export function Assumptions({ editor }: { editor: Editor }): JSX.Element {
  const cut = cutSidesOf(editor.position);
  const switchSide = (side: Side, isCut: boolean): void =>
    editor.setCut(SIDES.filter((each) => (each === side ? isCut : cut.includes(each))));
  return (
    <div class="assumptions">
      <fieldset>
        <legend>{say('analysis.cut')}</legend>
        {SIDES.map((side) => (
          <Toggle
            key={side}
            label={say(SIDE_NAMES[side])}
            checked={cut.includes(side)}
            onChange={(checked) => switchSide(side, checked)}
          />
        ))}
      </fieldset>
      <Total editor={editor} />
    </div>
  );
}

/** A picture shows its counter and not its total, so either can be given. */
function Total({ editor }: { editor: Editor }): JSX.Element {
  const { position } = editor;
  const flags = cellsShowing(position, Tile.flag, Tile.wrongFlag, Tile.givenMine).length;
  const typed = useSignal<{ text: string; isCounter: boolean } | undefined>(undefined);
  useLayoutEffect(() => void (typed.value = undefined), [position]);

  const isCrop = Boolean(position.cut?.length);
  const [min, max] = isCrop ? [0, MOST_MINES] : allowedRange('mines', drawable(position));
  const total = typed.value
    ? totalOf(typed.value.text, typed.value.isCounter ? flags : 0)
    : position.mines;
  const invalid = total !== undefined && !(total >= min && total <= max);

  function apply(): void {
    if (invalid || total === position.mines) return;
    editor.reframe(
      total === undefined ? { cut: cutSidesOf(position) } : withTotal(position, total),
    );
  }

  function field(label: MessageId, isCounter: boolean): JSX.Element {
    const less = isCounter ? flags : 0;
    const text = typed.value?.isCounter === isCounter ? typed.value.text : undefined;
    const isWrong = invalid && text !== undefined;
    return (
      <TextField
        numeric
        label={say(label)}
        value={text ?? (total === undefined || invalid ? '' : String(total - less))}
        invalid={isWrong}
        help={isWrong ? say('sizeField.outOfRange', { min, max: max - less }) : undefined}
        onInput={(next) => (typed.value = { text: next, isCounter })}
      />
    );
  }

  return (
    <Form onSubmit={apply}>
      <div class="row fields" onFocusOut={apply}>
        {field('analysis.total', false)}
        {flags > 0 && !isCrop && field('analysis.counter', true)}
        <button type="submit">{say('analysis.setTotal')}</button>
      </div>
      {isCrop && position.mines !== undefined && <small>{say('analysis.total.unused')}</small>}
    </Form>
  );
}

/** A blank is an unknown total, and what is no number gives NaN. */
function totalOf(text: string, flags: number): number | undefined {
  return text.trim() === '' ? undefined : wholeNumber(text) + flags;
}
