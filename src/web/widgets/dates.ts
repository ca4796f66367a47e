import { timeZoneOf } from '../../core/record.ts';
import { say, translator } from '../platform/language.ts';

interface Dated {
  readonly date: number;
  readonly zoneless?: boolean;
}

/** When a game was played. A date that came with no time zone is shown as it was written. */
export function formatPlayed(game: Dated, timeStyle?: 'short'): string {
  if (game.date === 0) return say('date.none');
  return translator().date(game.date, {
    dateStyle: 'medium',
    timeStyle,
    timeZone: timeZoneOf(game),
  });
}

/** A day of the calendar, written `2026-12-25`, which is the same day in every time zone. */
export function formatDay(
  day: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return translator().date(Date.parse(day), { ...options, timeZone: 'UTC', calendar: 'gregory' });
}
