import type { MetricKey } from '../../../core/metric-table.ts';
import { CSV_START, csvLine } from '../../../formats/csv.ts';
import { categoryOf, metricsOf, type Summary } from '../../../scoring/summary.ts';
import { localTime } from '../../platform/format.ts';

/** Spreadsheets rely on these, so they are the same in every language. The time comes earlier. */
const METRIC_HEADINGS: Record<Exclude<MetricKey, 'timeMs'>, string> = {
  bbbv: '3BV',
  solvedBbbv: 'Solved 3BV',
  bbbvPerSecond: '3BV/s',
  openings: 'Openings',
  islands: 'Islands',
  zini: 'ZiNi',
  clicks: 'Clicks',
  leftClicks: 'Left clicks',
  rightClicks: 'Right clicks',
  chordClicks: 'Chords',
  effectiveClicks: 'Effective clicks',
  ioe: 'Efficiency',
  correctness: 'Correctness',
  throughput: 'Throughput',
  rqp: 'RQP',
  stnb: 'STNB',
};
const OTHER_METRICS = Object.keys(METRIC_HEADINGS) as MetricKey[];

const HEADINGS = [
  ...'Date,Player,Width,Height,Mines,Origin,Deal,Grade,Win rule,Outcome,Ranked,Seconds'.split(','),
  ...Object.values(METRIC_HEADINGS),
  'Paused',
  'No flags',
  'Device',
];

export function historyCsv(
  games: readonly Summary[],
  nameOf: (playerId: string) => string,
): string {
  const rows = games.map((game) => rowOf(game, nameOf(game.playerId)));
  return CSV_START + [HEADINGS, ...rows].map(csvLine).join('');
}

function rowOf(game: Summary, player: string): (string | number | undefined)[] {
  const { origin, size, deal, winRule } = categoryOf(game.category);
  const metrics = metricsOf(game);
  const yesOrNo = (fact: boolean): string => (fact ? 'yes' : 'no');
  const rounded = (value?: number): number | undefined => value && Number(value.toFixed(4));
  return [
    game.date === 0 ? undefined : localTime(game.date),
    player,
    size.width,
    size.height,
    size.mines,
    origin,
    deal,
    game.grade ?? undefined,
    winRule,
    game.outcome,
    yesOrNo(game.ranked),
    game.timeMs / 1000,
    ...OTHER_METRICS.map((key) => rounded(metrics[key])),
    yesOrNo(game.paused),
    yesOrNo(game.noFlags),
    game.device,
  ];
}
