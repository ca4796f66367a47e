import { formatBoardSize, levelName, type BoardSize } from '../../core/board-size.ts';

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

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

export function describeSize({ width, height, mines }: BoardSize): string {
  return `${width} × ${height}, ${countOf(mines, 'mine')}`;
}

export function sizeName(size: BoardSize): string {
  return levelName(size) ?? `Custom ${formatBoardSize(size)}`;
}
