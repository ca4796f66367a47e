import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isBbbvRange, type BbbvRange } from '../../../core/bbbv-range.ts';
import { formatBoardSize, type BoardSize } from '../../../core/board-size.ts';
import { area } from '../../../core/grid.ts';
import { usualBbbv } from '../../../generator/usual-bbbv.ts';
import type { MessageId } from '../../../messages/message.ts';
import { say } from '../../platform/language.ts';
import { Toggle } from '../../ui/fields.tsx';
import { wholeNumber } from '../../widgets/custom-size.ts';

interface RangePicker {
  /** Nothing if any 3BV will do. */
  readonly range?: BbbvRange;
  readonly isInvalid: boolean;
  readonly view: JSX.Element;
}

type Typed = readonly [least: string, most: string];

/**
 * A switch, and the two ends of a range of 3BV.
 *
 * @param last The range of the game before, if it had one. Its size is the first one given.
 * @param isPossible Whether the other choices leave the mines where they are dealt.
 */
export function useRangePicker(
  size: BoardSize | undefined,
  last: BbbvRange | undefined,
  isPossible: boolean,
): RangePicker {
  const board = size ? formatBoardSize(size) : '';
  const isOn = useSignal(last !== undefined);
  // A range suits one size only, so each size has its own.
  const typedFor = useSignal<Partial<Record<string, Typed>>>({ [board]: last && asTyped(last) });
  const isAsked = isOn.value && isPossible && size !== undefined;
  const usual = useMemo(() => (isAsked ? usualBbbv(size) : undefined), [board, isAsked]);
  const typed = usual && (typedFor.value[board] ?? asTyped(usual));
  const safeCells = size ? area(size) - size.mines : 0;
  const ends = typed?.map(wholeNumber);
  const range = isBbbvRange(ends) && ends[0] <= safeCells ? ends : undefined;
  const isInvalid = isOn.value && !range;

  // The picker is taller than a phone, and the row grows as it is switched on.
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isOn.value && row.current?.contains(document.activeElement))
      row.current.scrollIntoView({ block: 'nearest' });
  }, [isOn.value]);

  const remarkId = useId();
  const field = (label: MessageId, value: string, edit: (text: string) => Typed): JSX.Element => (
    <input
      type="text"
      inputMode="numeric"
      autocomplete="off"
      value={value}
      aria-label={say(label)}
      aria-invalid={isInvalid}
      aria-describedby={remarkId}
      onInput={({ currentTarget }) =>
        (typedFor.value = { ...typedFor.value, [board]: edit(currentTarget.value) })
      }
    />
  );
  const remark = !usual
    ? !isPossible && say('range.minesMove')
    : range
      ? say('range.usual', { least: usual[0], most: usual[1] })
      : say('range.invalid', { most: safeCells });
  const view = (
    <div ref={row} class="range">
      <Toggle
        label={say('range.choose')}
        checked={isOn.value}
        onChange={(on) => (isOn.value = on)}
      />
      {typed && (
        <div class="ends" dir="ltr">
          {field('range.least', typed[0], (text) => [text, typed[1]])}
          <span aria-hidden="true">–</span>
          {field('range.most', typed[1], (text) => [typed[0], text])}
        </div>
      )}
      {isOn.value && (
        <small id={remarkId} class={isInvalid ? 'fault' : undefined} aria-live="polite">
          {remark}
        </small>
      )}
    </div>
  );
  return { range, isInvalid, view };
}

function asTyped([least, most]: BbbvRange): Typed {
  return [String(least), String(most)];
}
