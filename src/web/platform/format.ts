import { formatBoardSize, levelName, type BoardSize } from '../../core/board-size.ts';
import { counted } from '../../core/words.ts';

/** Cut rather than rounded, so that a clock never shows a time that has not passed. */
export function formatSeconds(ms: number, decimals: 0 | 1 | 2 | 3 = 3): string {
  return (Math.floor(ms / 10 ** (3 - decimals)) / 10 ** decimals).toFixed(decimals);
}

export function formatRate(rate: number | undefined): string {
  return rate?.toFixed(2) ?? '–';
}

export function formatPercent(share: number | undefined): string {
  return share === undefined ? '–' : `${Math.round(share * 100)}%`;
}

export function describeSize({ width, height, mines }: BoardSize): string {
  return `${width} × ${height}, ${counted(mines, 'mine')}`;
}

export function sizeName(size: BoardSize): string {
  return levelName(size) ?? `Custom ${formatBoardSize(size)}`;
}

let dateFormat: Intl.DateTimeFormat | undefined;

/** A recording that gave no date has 0. */
export function formatDate(date: number): string {
  dateFormat ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return date === 0 ? 'No date' : dateFormat.format(date);
}

/** `YYYY-MM-DD HH:MM:SS` in the player's time zone. */
export function localTime(date: number): string {
  const shifted = new Date(date - new Date(date).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

export function localDay(date: number): string {
  return localTime(date).slice(0, 10);
}
