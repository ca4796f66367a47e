// IndexedDB is slow for each value and quick for each byte, so summaries are kept many to a value.
// A game's page follows from its id, and a page is JSON, which parses faster than objects clone.

import type { Summary } from '../../../scoring/summary.ts';

export const PAGE_COUNT = 64;

/** Each page starts with this list, so changing it makes the pages stale and has them rebuilt. */
const COLUMNS = Object.keys(summaryOf([])) as (keyof Summary)[];

export function pageOf(id: string): number {
  let hash = 0;
  for (const character of id) hash = (hash * 31 + character.charCodeAt(0)) % 65_521;
  return hash % PAGE_COUNT;
}

export function emptyPages(): string[] {
  return Array<string>(PAGE_COUNT).fill(makePage([]));
}

export function makePage(summaries: readonly Summary[]): string {
  return JSON.stringify([
    COLUMNS,
    ...summaries.map((summary) => COLUMNS.map((column) => summary[column])),
  ]);
}

/** Returns nothing for a page that is missing, damaged or stale. */
export function parsePage(page: unknown): Summary[] | undefined {
  try {
    const [columns, ...rows] = JSON.parse(page as string) as unknown[][];
    const sound =
      String(columns) === String(COLUMNS) && rows.every((row) => row.length === COLUMNS.length);
    return sound ? rows.map(summaryOf) : undefined;
  } catch {
    return undefined;
  }
}

function summaryOf(row: unknown[]): Summary {
  // Spelt out, since filling an object by key takes several times as long.
  const summary: Record<keyof Summary, unknown> = {
    id: row[0],
    playerId: row[1],
    date: row[2],
    category: row[3],
    outcome: row[4],
    ranked: row[5],
    paused: row[6],
    noFlags: row[7],
    oneClick: row[8],
    device: row[9],
    grade: row[10],
    day: row[11],
    timeMs: row[12],
    bbbv: row[13],
    openings: row[14],
    islands: row[15],
    zini: row[16],
    solvedBbbv: row[17],
    clicks: row[18],
    leftClicks: row[19],
    rightClicks: row[20],
    chordClicks: row[21],
    effectiveClicks: row[22],
    zoneless: row[23],
    finishedAt: row[24],
    path: row[25],
  };
  return summary as Summary;
}
