// What each idea is worth: `npm run bench:bot -- [GAMES] [SEED]`. Each player adds one idea to
// the one before, and plays the same layouts, so that most of the luck cancels.

import { dealLayout } from '../../src/core/deal.ts';
import type { Layout } from '../../src/core/layout.ts';
import { nthSeed, seededRandom } from '../../src/core/random.ts';
import { bestCell } from '../../src/bot/choose.ts';
import { LIMITS, type Limits } from '../../src/bot/effort.ts';
import { playWith, type Guesser } from '../../src/simulation/play.ts';
import { Z_95 } from '../../src/simulation/win-count.ts';
import { safestCell } from '../../src/solver/safest.ts';
import { settingOf } from './settings.ts';

const { searches, rounds } = LIMITS.default;
const exhaustive = searches.filter(({ width }) => width === Infinity);

function within(limits: Partial<Limits>): Guesser {
  const all = { ...LIMITS.default, ...limits };
  return (position, odds) => bestCell(position, odds, all);
}

const PLAYERS: Record<string, Guesser> = {
  'Safest cell': safestCell,
  'Sealed pairs first': within({ searches: [], rounds: [] }),
  'Exhaustive search': within({ searches: exhaustive, rounds: [] }),
  'One move ahead': within({ searches: exhaustive, rounds: rounds.slice(0, 1) }),
  'Likely lines, five moves ahead': within({ searches: exhaustive }),
  'Narrow search': within({}),
};

const { size, deal, start } = settingOf('30x16x99', 'safe');
const games = Number(process.argv[2] ?? 10_000);
const seed = process.argv[3] ?? 'compare';

function layoutOf(game: number): Layout {
  return dealLayout(size, deal, start, seededRandom(nthSeed(seed, game)));
}

function points(count: number): string {
  return ((100 * count) / games).toFixed(2);
}

console.log('| Player | Won | Gain, with 95% interval | ms a game |\n|---|---|---|---|');
let before: boolean[] | undefined;
for (const [name, guess] of Object.entries(PLAYERS)) {
  const began = process.cpuUsage();
  const won = Array.from(
    { length: games },
    (_, game) => playWith(layoutOf(game), start, guess).won,
  );
  const { user, system } = process.cpuUsage(began);
  const gained = won.filter((isWon, game) => isWon && before?.[game] === false).length;
  const lost = won.filter((isWon, game) => !isWon && before?.[game]).length;
  const gain = before
    ? `${points(gained - lost)} ± ${points(Z_95 * Math.sqrt(gained + lost))}`
    : '';
  const time = ((user + system) / 1000 / games).toFixed(2);
  console.log(`| ${name} | ${points(won.filter(Boolean).length)}% | ${gain} | ${time} |`);
  before = won;
}
