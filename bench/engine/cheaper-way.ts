import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCheaperWay } from '../../src/coach/cheaper-way/cheaper-way.ts';
import { parseBoardSize } from '../../src/core/board-size.ts';
import { dealLayout } from '../../src/core/deal.ts';
import type { Layout } from '../../src/core/layout.ts';
import { seededRandom } from '../../src/core/random.ts';
import { surveyLayout } from '../../src/core/survey.ts';
import { countZini } from '../../src/core/zini.ts';
import { checkLayout } from '../../src/library/layout.ts';
import { median, millisecondsOf, repeat, sum } from './measure.ts';
import { against, percent, printTable } from './report.ts';

const DEALT = [
  { board: '9x9x10', boards: 20 },
  { board: '16x16x40', boards: 10 },
  { board: '30x16x99', boards: 20 },
  { board: '100x100x2000', boards: 3 },
  { board: '1000x1000x200000', boards: 1 },
];

export function benchCheaperWay(corpus: string | undefined): void {
  const rows = DEALT.map(({ board, boards }) => {
    const size = parseBoardSize(board);
    const deal = (seed: number): Layout =>
      dealLayout(size, 'safe', 0, seededRandom(`bench ${seed}`));
    return { Board: board, ...measure(repeat(boards, deal)) };
  });
  printTable('The cheaper way', rows);

  if (!corpus) return console.log('\nLlamaSweeper: skipped, because SUREFOOT_CORPUS is not set.');
  const cases = readFileSync(join(corpus, 'clicks.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { deep: number });
  const row = measure(cases.map(checkLayout));
  const deep = sum(cases.map(({ deep }) => deep));
  printTable('Against LlamaSweeper’s deep search', [{ ...row, ...against(row.Clicks, deep) }]);
}

function measure(layouts: readonly Layout[]) {
  let clicks = 0;
  const times = layouts.map((layout) =>
    millisecondsOf(() => (clicks += findCheaperWay(layout).length)),
  );
  const zini = sum(layouts.map((layout) => countZini(surveyLayout(layout))));
  return {
    Boards: layouts.length,
    ZiNi: zini,
    Clicks: clicks,
    Saved: percent(1 - clicks / zini),
    'Median ms': median(times),
  };
}
