import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyze, parsePosition } from '../../src/index.ts';
import { median, medianTimes } from './measure.ts';
import { against, printTable } from './report.ts';

/** JSMinesweeper's median for each kind of position, and how many times faster we must be. */
const KINDS = [
  { kind: 'expert', baselineMs: 0.48, lead: 10 },
  { kind: 'dense', baselineMs: 4.6, lead: 10 },
  { kind: 'scattered', baselineMs: 48, lead: 10 },
  { kind: 'flags', baselineMs: 0.34, lead: 1 },
  { kind: 'late', baselineMs: 0.23, lead: 1 },
  { kind: 'large', baselineMs: 24, lead: 1 },
];

/** Times the library's `analyze`, which keeps nothing from one call to the next. */
export function benchOdds(corpus: string | undefined): void {
  if (!corpus) return console.log('\nExact odds: skipped, because SUREFOOT_CORPUS is not set.');
  const cases = readFileSync(join(corpus, 'positions.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { kind: string; text: string });
  const jobs = cases.map(({ text }) => parsePosition(text)).map((at) => () => analyze(at));
  const times = medianTimes(jobs, 101);
  const rows = KINDS.map(({ kind, baselineMs, lead }) => {
    const own = times.filter((_, index) => cases[index]!.kind === kind);
    return {
      Kind: kind,
      'Baseline ms': baselineMs,
      'Times faster': baselineMs / median(own),
      'Slowest ms': Math.max(...own),
      'Median ms': median(own),
      ...against(median(own), baselineMs / lead),
    };
  });
  printTable('Exact odds', rows);
}
