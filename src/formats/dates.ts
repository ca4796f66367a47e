// Dates in recordings. Those without a time zone are held as UTC and marked, so that a file gives
// the same record on every machine. A date is never worth refusing a game for: 0 stands for none.

/* eslint-disable no-restricted-globals -- Only the calendar is used here, never the clock. */

import type { Dated } from '../core/record.ts';

const END_OF_9999 = Date.UTC(10000, 0) - 1;

/** Takes year, month, day, hour, minute, second and millisecond, as far as they are known. */
export function dateFromParts(parts: readonly number[]): Dated {
  const [year = 0, month = 0, day = 0, ...time] = parts;
  if (year < 1970 || month < 1 || month > 12 || day < 1 || day > 31) return { date: 0 };
  return withoutZone(Date.UTC(year, month - 1, day, ...time));
}

export function dateFromMicroseconds(microseconds: number): Dated {
  return checked(Math.floor(microseconds / 1000));
}

/** Reads Arbiter's `d.m.yyyy.hh:mm:ss:n`, ISO 8601, and Unix seconds, milli- or microseconds. */
export function parseDate(text: string): Dated {
  if (/^(\d{9,10})(\d{3}){0,2}$/.test(text)) {
    const unit = text.length > 13 ? 1 : text.length > 10 ? 1000 : 1_000_000;
    return dateFromMicroseconds(Number(text) * unit);
  }
  const arbiter = /^(\d+)\.(\d+)\.(\d{4})[. ](\d+):(\d+):(\d+)(?::\d*?(\d{1,3})$)?/.exec(text);
  if (arbiter) {
    return dateFromParts([3, 2, 1, 4, 5, 6, 7].map((group) => Number(arbiter[group] ?? 0)));
  }
  const iso = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?/;
  const [, day, time = '00:00', zone] = iso.exec(text) ?? [];
  if (day === undefined) return { date: 0 };
  const unixMs = Date.parse(`${day}T${time}${zone ?? 'Z'}`);
  return zone ? checked(unixMs) : withoutZone(unixMs);
}

/** In ISO 8601, with a zone only if the date has one. */
export function formatDate({ date, zoneless }: Dated): string {
  return new Date(date).toISOString().slice(0, zoneless ? -1 : undefined);
}

function checked(unixMs: number): Dated {
  return { date: unixMs > 0 && unixMs <= END_OF_9999 ? unixMs : 0 };
}

function withoutZone(unixMs: number): Dated {
  const { date } = checked(unixMs);
  return date === 0 ? { date } : { date, zoneless: true };
}
