// Compares players in pairs: `npm run bench:bot -- [OPTION...] [PLAYER...]`. They take turns on the
// same layouts, so that most of the luck cancels, and all of them meet the same machine.

import { parseArgs } from 'node:util';
import { outlookOf } from '../../src/bot/choose.ts';
import { LIMITS } from '../../src/bot/effort.ts';
import { solveEndgame } from '../../src/bot/endgame.ts';
import { dealLayout } from '../../src/core/deal.ts';
import { checkChoice } from '../../src/core/input-error.ts';
import type { Layout } from '../../src/core/layout.ts';
import type { Position } from '../../src/core/position.ts';
import { nthSeed, seededRandom } from '../../src/core/random.ts';
import { playWith } from '../../src/simulation/play.ts';
import type { Odds } from '../../src/solver/odds.ts';
import { mean, processorMilliseconds, repeat } from '../engine/measure.ts';
import { printTable } from '../engine/report.ts';
import { TYPICAL_CHANCE } from './play-out.ts';
import { LADDER, playerNamed, type Player } from './players.ts';
import { inPoints } from './points.ts';
import { settingOf } from './settings.ts';

interface Result {
  readonly won: boolean;
  /**
   * Has the same mean as `won`, and less noise: the luck of each guess is taken off, and a small
   * endgame counts for its exact chance.
   */
  readonly chance: number;
  /** The processor time of its guesses. */
  readonly ms: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    board: { type: 'string', default: '30x16x99' },
    deal: { type: 'string', default: 'safe' },
    games: { type: 'string', default: '10000' },
    seed: { type: 'string', default: 'compare' },
  },
});
const { size, deal, start } = settingOf(
  values.board,
  checkChoice('deal', values.deal, ['safe', 'opening']),
);

function exactChance(position: Position, odds: Odds): number | undefined {
  const outlook = outlookOf(position, odds);
  return outlook && solveEndgame(outlook, LIMITS.fast).winProbability;
}

function resultOf({ guess, solvesEndgames }: Player, layout: Layout): Result {
  let endgameChance: number | undefined;
  let luck = 0;
  let ms = 0;
  const { won } = playWith(layout, start, (position, odds) => {
    const began = processorMilliseconds();
    const cell = guess(position, odds)!;
    ms += processorMilliseconds() - began;
    if (solvesEndgames) endgameChance ??= exactChance(position, odds);
    if (endgameChance === undefined) luck += odds.risks[cell]! - layout.isMine[cell]!;
    return cell;
  });
  return { won, chance: (endgameChance ?? Number(won)) - TYPICAL_CHANCE * luck, ms };
}

const names = positionals.length > 0 ? positionals : Object.keys(LADDER);
const players = await Promise.all(names.map(playerNamed));
const games = repeat(Number(values.games), (game) => {
  const layout = dealLayout(size, deal, start, seededRandom(nthSeed(values.seed, game)));
  return players.map((player) => resultOf(player, layout));
});

printTable(
  `${games.length} games of ${values.board}, ${deal}, in points with 95% intervals`,
  names.map((name, at) => ({
    Player: name,
    Won: inPoints(games.map((results) => Number(results[at]!.won))),
    'Less luck': inPoints(games.map((results) => results[at]!.chance)),
    'Gain on the row above':
      at > 0 ? inPoints(games.map((results) => results[at]!.chance - results[at - 1]!.chance)) : '',
    'ms of guessing a game': mean(games.map((results) => results[at]!.ms)),
  })),
);
