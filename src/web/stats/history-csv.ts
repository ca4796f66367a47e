import { bbbvPerSecond, efficiency } from '../../core/metrics.ts';
import { CSV_START, csvLine } from '../../formats/csv.ts';
import { categoryOf, type Summary } from '../storage/summary.ts';
import { localTime } from '../ui/format.ts';

export function historyCsv(
  games: readonly Summary[],
  nameOf: (playerId: string) => string,
): string {
  const rows = games.map((game) => rowOf(game, nameOf(game.playerId)));
  return CSV_START + [HEADINGS, ...rows].map(csvLine).join('');
}

const HEADINGS = [
  'Date',
  'Player',
  'Width',
  'Height',
  'Mines',
  'Origin',
  'Deal',
  'Grade',
  'Win rule',
  'Outcome',
  'Ranked',
  'Seconds',
  '3BV',
  'Solved 3BV',
  '3BV/s',
  'Clicks',
  'Efficiency',
  'Paused',
  'No flags',
  'Device',
];

function rowOf(game: Summary, player: string): (string | number | undefined)[] {
  const { origin, size, deal, winRule } = categoryOf(game.category);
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
    game.bbbv,
    game.solvedBbbv,
    rounded(bbbvPerSecond(game)),
    game.clicks,
    rounded(efficiency(game)),
    yesOrNo(game.paused),
    yesOrNo(game.noFlags),
    game.device,
  ];
}
