// What each way to choose a guess gives away in endgames that can be solved exactly, given time:
// `npm run bench:regret -- [GAMES] [SEED]`. No luck enters, so it sees gains that whole games hide.

import { chooseGuess, outlookOf } from '../../src/bot/choose.ts';
import { LIMITS, type Limits } from '../../src/bot/effort.ts';
import { solveEndgame, type Solution } from '../../src/bot/endgame.ts';
import type { Outlook } from '../../src/bot/outlook.ts';
import { smallRegions } from '../../src/bot/regions.ts';
import { dealLayout } from '../../src/core/deal.ts';
import { nthSeed, seededRandom } from '../../src/core/random.ts';
import { playWith } from '../../src/simulation/play.ts';
import { printTable } from '../engine/report.ts';
import { inPoints } from './points.ts';
import { settingOf } from './settings.ts';

/** Smaller endgames are solved in play, and larger ones take too long even here. */
const FEWEST_LAYOUTS = 500;
const MOST_LAYOUTS = 6000;

function searching(width: number, steps: number): Limits {
  return { ...LIMITS.default, searches: [{ layouts: MOST_LAYOUTS, width, steps }] };
}

const JUDGE = searching(Infinity, 50_000_000);
const WAYS: Record<string, Limits> = {
  Lookahead: { ...LIMITS.default, searches: [] },
  'Narrow search, one cell wide': searching(1, Infinity),
  'Narrow search, two cells wide': searching(2, Infinity),
};

/** The exact solution of a position that is one region of the right size. */
function solutionOf(outlook: Outlook): Solution | undefined {
  const { regions, isWhole } = smallRegions(outlook, MOST_LAYOUTS);
  if (!isWhole || regions.length !== 1 || regions[0]!.layouts < FEWEST_LAYOUTS) return undefined;
  return solveEndgame(outlook, JUDGE).solutions[0];
}

/** For each way, the chance to win that its guess gives away. Nothing if one cannot be judged. */
function regretsIn(outlook: Outlook): number[] | undefined {
  const solution = solutionOf(outlook);
  if (!solution) return undefined;
  const regrets = Object.values(WAYS).map((limits) => {
    const padded = chooseGuess(outlook, limits).padded ?? outlook.safestOf(outlook.covered);
    return padded === solution.best ? 0 : solution.chance - (solution.chanceAfter(padded) ?? NaN);
  });
  return regrets.some(Number.isNaN) ? undefined : regrets;
}

const { size, deal, start } = settingOf('30x16x99', 'opening');
const games = Number(process.argv[2] ?? 3000);
const seed = process.argv[3] ?? 'endgames';
const rows: number[][] = [];
for (let game = 0; game < games; game++) {
  const layout = dealLayout(size, deal, start, seededRandom(nthSeed(seed, game)));
  playWith(layout, start, (position, odds) => {
    const outlook = outlookOf(position, odds)!;
    const regrets = regretsIn(outlook);
    if (regrets) rows.push(regrets);
    const padded = chooseGuess(outlook, LIMITS.fast).padded ?? outlook.safestOf(outlook.covered);
    return outlook.knowledge.cellOf(padded);
  });
}

printTable(
  `${rows.length} positions of ${games} games, in points with 95% intervals`,
  Object.keys(WAYS).map((name, at) => ({
    'Guess by': name,
    'Given away': inPoints(rows.map((row) => row[at]!)),
    'Gain on the row above': at > 0 ? inPoints(rows.map((row) => row[at - 1]! - row[at]!)) : '',
  })),
);
