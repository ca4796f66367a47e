import { message } from '../messages/message.ts';
import { area, formatGrid, type Grid } from './grid.ts';
import { InputError, quote } from './input-error.ts';

/** Width, height and mine count, written `30x16x99`. */
export interface BoardSize extends Grid {
  readonly mines: number;
}

export const SIZE_FIELDS = ['width', 'height', 'mines'] as const;
export type SizeField = (typeof SIZE_FIELDS)[number];

const MAX_SIDE = 1000;

export const LEVELS = {
  Beginner: { width: 9, height: 9, mines: 10 },
  Easy: { width: 10, height: 10, mines: 12 },
  Intermediate: { width: 16, height: 16, mines: 40 },
  Expert: { width: 30, height: 16, mines: 99 },
  'Classic Beginner': { width: 8, height: 8, mines: 10 },
} as const satisfies Record<string, BoardSize>;

/** Drops the other fields of a layout or a position. */
export function sizeOf({ width, height, mines }: BoardSize): BoardSize {
  return { width, height, mines };
}

export function sameSize(a: BoardSize, b: BoardSize): boolean {
  return a.width === b.width && a.height === b.height && a.mines === b.mines;
}

export type LevelName = keyof typeof LEVELS;

export function levelName(size: BoardSize): LevelName | undefined {
  return (Object.keys(LEVELS) as LevelName[]).find((name) => sameSize(LEVELS[name], size));
}

/** The values that a field may take. Only the mine count depends on the grid. */
export function allowedRange(field: SizeField, grid: Grid): [min: number, max: number] {
  return field === 'mines' ? [0, area(grid) - 1] : [1, MAX_SIDE];
}

export function isAllowed(field: SizeField, size: BoardSize): boolean {
  const [min, max] = allowedRange(field, size);
  const value = size[field];
  return Number.isInteger(value) && value >= min && value <= max;
}

export function checkBoardSize(size: BoardSize): BoardSize {
  for (const field of SIZE_FIELDS) {
    if (isAllowed(field, size)) continue;
    const [min, max] = allowedRange(field, size);
    const values = { field, min, max, found: String(size[field]), board: formatGrid(size) };
    throw new InputError('size', field, message('error.size.range', values));
  }
  return sizeOf(size);
}

export function parseBoardSize(text: string): BoardSize {
  const match = /^(\d+)\s*[x×]\s*(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim());
  if (!match) {
    throw new InputError('size', 'size', message('error.size.text', { found: quote(text) }));
  }
  return checkBoardSize({
    width: Number(match[1]),
    height: Number(match[2]),
    mines: Number(match[3]),
  });
}

export function formatBoardSize({ width, height, mines }: BoardSize): string {
  return `${width}x${height}x${mines}`;
}
