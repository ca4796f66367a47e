import { sameSize, type BoardSize } from './board-size.ts';

/** Each day has a board of each kind. The small one fits a phone. */
export const DAILY_KINDS = ['large', 'small'] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

export const DAILY_SIZES: Readonly<Record<DailyKind, BoardSize>> = {
  large: { width: 16, height: 16, mines: 45 },
  small: { width: 9, height: 9, mines: 14 },
};

export function dailyKindOf(size: BoardSize): DailyKind | undefined {
  return DAILY_KINDS.find((kind) => sameSize(DAILY_SIZES[kind], size));
}
