// A club's days and weeks are those of the server's time zone.

import { MINUTE_MS } from '../core/durations.ts';

/** The midnight that begins the day `days` after that of `moment`. */
function midnight(moment: number, days = 0): number {
  const date = new Date(moment);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
}

/** Written `2026-12-25`. */
export function dayOf(moment: number): string {
  const offsetMs = new Date(moment).getTimezoneOffset() * MINUTE_MS;
  return new Date(moment - offsetMs).toISOString().slice(0, 10);
}

export function endOfDay(day: string): number {
  return midnight(new Date(`${day}T12:00`).getTime(), 1);
}

/** A week begins on Monday. */
export function startOfWeek(moment: number): number {
  return midnight(moment, -((new Date(moment).getDay() + 6) % 7));
}
