// A file for programs, and so the same in every language.

import type { MetricKey } from '../../../core/metric-table.ts';
import type { Player } from '../../../formats/backup.ts';
import { CSV_START, csvLine } from '../../../formats/csv.ts';
import { categoryOf, metricsOf, type Summary } from '../../../scoring/summary.ts';
import { GUEST_ID } from '../../data/storage/guest.ts';
import { localTime } from '../../platform/format.ts';

type Headings = Partial<Record<MetricKey, string>>;

/** Times have columns of their own, in seconds. */
const METRIC_HEADINGS: Headings = {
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

/** These come last, so that the columns of release 1.0 keep their places. */
const LATER_HEADINGS: Headings = {
  path: 'Path',
  clicksPerSecond: 'Clicks/s',
  effectiveClicksPerSecond: 'Effective clicks/s',
  ziniEfficiency: 'ZiNi efficiency',
};

const HEADINGS = [
  ...'Date,Player,Width,Height,Mines,Origin,Deal,Grade,Win rule,Outcome,Ranked,Seconds'.split(','),
  ...Object.values(METRIC_HEADINGS),
  ...'Paused,No flags,Device,Guess rule,Estimated seconds'.split(','),
  ...Object.values(LATER_HEADINGS),
  '3BV from',
  '3BV to',
];

/** `players` are the stored ones, since the page's names for the others are translated. */
export function historyCsv(games: readonly Summary[], players: readonly Player[]): string {
  const names = new Map(
    [{ id: GUEST_ID, name: 'Guest' }, ...players].map(({ id, name }) => [id, name]),
  );
  const rows = games.map((game) => rowOf(game, names.get(game.playerId) ?? 'Unknown player'));
  return CSV_START + [HEADINGS, ...rows].map(csvLine).join('');
}

function rowOf(game: Summary, player: string): (string | number | undefined)[] {
  const { origin, size, deal, winRule, guesses = 'classic', bbbvRange } = categoryOf(game.category);
  const metrics = metricsOf(game);
  const yesOrNo = (fact: boolean): string => (fact ? 'yes' : 'no');
  const rounded = (value?: number): number | undefined => value && Number(value.toFixed(4));
  const figures = (headings: Headings): (number | undefined)[] =>
    Object.keys(headings).map((key) => rounded(metrics[key as MetricKey]));
  return [
    dateOf(game),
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
    ...figures(METRIC_HEADINGS),
    yesOrNo(game.paused),
    yesOrNo(game.noFlags),
    game.device,
    guesses,
    metrics.estimatedTimeMs && metrics.estimatedTimeMs / 1000,
    ...figures(LATER_HEADINGS),
    bbbvRange?.[0],
    bbbvRange?.[1],
  ];
}

/** In the player's time zone, or as it was written if it came with none. */
function dateOf({ date, zoneless }: Summary): string | undefined {
  if (date === 0) return undefined;
  return zoneless ? new Date(date).toISOString().slice(0, 19).replace('T', ' ') : localTime(date);
}
