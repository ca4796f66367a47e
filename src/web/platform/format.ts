// Figures, sizes and dates as the page's language writes them.

import {
  formatBoardSize,
  levelName,
  type BoardSize,
  type LevelName,
} from '../../core/board-size.ts';
import type { MessageId } from '../../messages/message.ts';
import { say } from './language.ts';

const LEVEL_LABELS: Record<LevelName, MessageId> = {
  Beginner: 'level.beginner',
  Easy: 'level.easy',
  Intermediate: 'level.intermediate',
  Expert: 'level.expert',
  'Classic Beginner': 'level.classicBeginner',
};

const SECONDS = [
  'figure.whole',
  'figure.tenths',
  'figure.hundredths',
  'figure.thousandths',
] as const;

/** Cut rather than rounded, so that a clock never shows a time that has not passed. */
export function formatSeconds(ms: number, decimals: 0 | 1 | 2 | 3 = 3): string {
  return say(SECONDS[decimals], { value: Math.floor(ms / 10 ** (3 - decimals)) / 10 ** decimals });
}

/** With its unit. */
export function formatTime(ms: number | undefined, decimals?: 0 | 1 | 2 | 3): string {
  return ms === undefined ? '–' : say('figure.time', { seconds: formatSeconds(ms, decimals) });
}

export function formatCount(count: number): string {
  return say('figure.count', { count });
}

export function formatRate(value: number | undefined): string {
  return value === undefined ? '–' : say('figure.hundredths', { value });
}

export function formatPercent(share: number | undefined): string {
  return share === undefined ? '–' : say('figure.percent', { share });
}

export function describeSize({ width, height, mines }: BoardSize): string {
  return say('level.size', { width, height, mines });
}

/** The level's name, or Custom. */
export function levelLabel(size: BoardSize): string {
  const level = levelName(size);
  return say(level ? LEVEL_LABELS[level] : 'level.custom');
}

export function sizeName(size: BoardSize): string {
  if (levelName(size)) return levelLabel(size);
  return say('level.customSize', { size: formatBoardSize(size).replaceAll('x', '×') });
}

/** `YYYY-MM-DD HH:MM:SS` in the player's time zone. */
export function localTime(date: number): string {
  const shifted = new Date(date - new Date(date).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

export function localDay(date: number): string {
  return localTime(date).slice(0, 10);
}
