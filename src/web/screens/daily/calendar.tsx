import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { addDays, addMonths, weeksAround } from '../../../scoring/days.ts';
import { formatCount } from '../../platform/format.ts';
import { direction, say, translator } from '../../platform/language.ts';
import { IconButton } from '../../ui/icon.tsx';
import { formatDay } from '../../widgets/dates.ts';
import { markOfDay, type Dailies } from './dailies.ts';

/** Any date has a board, but a calendar needs an end. */
export const FIRST_DAY = '2000-01-01';
const MONDAY = 1;

interface CalendarProps {
  dailies: Dailies;
  day: string;
  today: string;
  show: (day: string) => void;
}

/** A month of results. It is one stop for Tab, and the arrow keys move between its days. */
export function Calendar({ dailies, day, today, show }: CalendarProps): JSX.Element {
  const titleId = useId();
  const cursor = useSignal(day);
  const grid = useRef<HTMLTableElement>(null);
  const isSteered = useRef(false);
  useLayoutEffect(() => void (cursor.value = day), [day]);
  useLayoutEffect(() => {
    if (isSteered.current) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    isSteered.current = false;
  });

  const month = addMonths(cursor.value, 0);
  const weeks = weeksAround(month, firstWeekday());
  const isInRange = (each: string): boolean => each >= FIRST_DAY && each <= today;

  function steer(event: KeyboardEvent): void {
    const target = dayForKey(cursor.value, event.key);
    if (!target) return;
    event.preventDefault();
    if (!isInRange(target)) return;
    isSteered.current = true;
    cursor.value = target;
  }

  function monthButton(step: -1 | 1): JSX.Element {
    const target = addMonths(month, step);
    return (
      <IconButton
        icon={step < 0 ? 'back' : 'forward'}
        label={say(step < 0 ? 'daily.previousMonth' : 'daily.nextMonth')}
        aria-disabled={!isInRange(target)}
        onClick={() => isInRange(target) && (cursor.value = target)}
      />
    );
  }

  function dayButton(each: string): JSX.Element {
    const mark = markOfDay(dailies, each);
    return (
      <button
        type="button"
        class={each === day ? 'quiet chosen' : 'quiet'}
        data-mark={mark}
        disabled={each > today}
        tabIndex={each === cursor.value ? 0 : -1}
        aria-label={say('daily.day', { date: formatDay(each, { dateStyle: 'long' }), mark })}
        aria-current={each === today ? 'date' : undefined}
        onKeyDown={steer}
        onClick={() => show((cursor.value = each))}
      >
        {formatCount(Number(each.slice(-2)))}
      </button>
    );
  }

  return (
    <section class="card sheet calendar" aria-label={say('daily.calendar')}>
      <div class="month">
        <h3 id={titleId} aria-live="polite">
          {formatDay(month, { month: 'long', year: 'numeric' })}
        </h3>
        {monthButton(-1)}
        {monthButton(1)}
      </div>
      <table ref={grid} aria-labelledby={titleId}>
        <thead>
          <tr>
            {weeks[0]!.map((each) => (
              <th scope="col" abbr={formatDay(each, { weekday: 'long' })}>
                {formatDay(each, { weekday: 'narrow' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr>
              {week.map((each) => (
                <td>{addMonths(each, 0) === month && dayButton(each)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="key" aria-hidden="true">
        <span data-mark="won">{say('column.won')}</span>
        <span data-mark="lost">{say('column.lost')}</span>
        <span data-mark="practice">{say('column.practice')}</span>
      </p>
    </section>
  );
}

function dayForKey(day: string, key: string): string | undefined {
  const ahead = direction() === 'rtl' ? -1 : 1;
  const days = { ArrowLeft: -ahead, ArrowRight: ahead, ArrowUp: -7, ArrowDown: 7 }[key];
  const months = { PageUp: -1, PageDown: 1 }[key];
  if (days) return addDays(day, days);
  return months ? addMonths(day, months) : undefined;
}

/** Not every browser knows. */
function firstWeekday(): number {
  const locale = new Intl.Locale(translator().locale) as {
    getWeekInfo?: () => { firstDay: number };
  };
  return locale.getWeekInfo?.().firstDay ?? MONDAY;
}
