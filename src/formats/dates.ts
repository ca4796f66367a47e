// Dates in recordings. Those without a time zone are read as UTC, so that a file gives the same
// record on every machine. A date is never worth refusing a game for: 0 stands for none.

/* eslint-disable no-restricted-globals -- Only the calendar is used here, never the clock. */

const END_OF_9999 = Date.UTC(10000, 0) - 1;

/** Takes year, month, day, hour, minute, second and millisecond, as far as they are known. */
export function dateFromParts(parts: readonly number[]): number {
  const [year = 0, month = 0, day = 0, ...time] = parts;
  if (year < 1970 || month < 1 || month > 12 || day < 1 || day > 31) return 0;
  return checked(Date.UTC(year, month - 1, day, ...time));
}

export function dateFromMicroseconds(microseconds: number): number {
  return checked(Math.floor(microseconds / 1000));
}

/** Reads Arbiter's `d.m.yyyy.hh:mm:ss:n`, ISO 8601, and Unix seconds, milli- or microseconds. */
export function parseDate(text: string): number {
  if (/^(\d{9,10})(\d{3}){0,2}$/.test(text)) {
    const unit = text.length > 13 ? 1 : text.length > 10 ? 1000 : 1_000_000;
    return dateFromMicroseconds(Number(text) * unit);
  }
  const arbiter = /^(\d+)\.(\d+)\.(\d{4})[. ](\d+):(\d+):(\d+)(?::\d*?(\d{1,3})$)?/.exec(text);
  if (arbiter) {
    return dateFromParts([3, 2, 1, 4, 5, 6, 7].map((group) => Number(arbiter[group] ?? 0)));
  }
  const iso = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?/;
  const [, day, time = '00:00', zone = 'Z'] = iso.exec(text) ?? [];
  return day === undefined ? 0 : checked(Date.parse(`${day}T${time}${zone}`));
}

export function formatDate(unixMs: number): string {
  return new Date(unixMs).toISOString();
}

function checked(unixMs: number): number {
  return unixMs > 0 && unixMs <= END_OF_9999 ? unixMs : 0;
}
