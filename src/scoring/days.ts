// Days are written `2026-12-25`, and so sort as text. Such a date parses as midnight UTC, where
// every day is as long as the next.

import { DAY_MS } from '../core/durations.ts';

/* eslint-disable no-restricted-globals -- `Date` serves as a calendar here, and never as a clock. */

export function addDays(day: string, count: number): string {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

/** The first day of the month that is `count` months on. */
export function addMonths(day: string, count: number): string {
  const date = new Date(day);
  return dayAt(date.setUTCMonth(date.getUTCMonth() + count, 1));
}

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && dayAt(time) === text;
}

/** The whole weeks that hold a day's month. They begin on `firstWeekday`, of which Sunday is 0 or 7. */
export function weeksAround(day: string, firstWeekday: number): string[][] {
  const [first, next] = [addMonths(day, 0), addMonths(day, 1)];
  const lead = (new Date(first).getUTCDay() + 7 - firstWeekday) % 7;
  const weeks: string[][] = [];
  for (let start = addDays(first, -lead); start < next; start = addDays(start, 7))
    weeks.push(Array.from({ length: 7 }, (_, index) => addDays(start, index)));
  return weeks;
}

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
