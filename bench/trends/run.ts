// How long a board within a range of 3BV takes to deal, and a game's patterns take to time.

import { timeDeductions } from '../../src/coach/timings.ts';
import { LEVELS, parseBoardSize } from '../../src/core/board-size.ts';
import { dealWithinBbbv } from '../../src/generator/within-bbbv.ts';
import { carelessGame } from '../../test/careless-player.ts';
import { centreOf } from '../../test/positions.ts';
import { processorMs, report, spread } from '../figures.ts';

const ORDERS = [
  ['9x9x10', 'opening', [2, 5], 20],
  ['16x16x40', 'opening', [30, 35], 20],
  ['30x16x99', 'opening', [150, 190], 20],
  ['30x16x99', 'opening', [100, 130], 20],
  ['30x16x99', 'safe', [100, 100], 20],
  ['30x16x99', 'opening', [250, 260], 20],
  ['30x16x99', 'no-guess', [100, 130], 20],
  ['30x16x99', 'no-guess', [90, 100], 10],
  ['30x16x99', 'no-guess', [250, 260], 10],
  ['30x16x99', 'opening', [1, 1], 2],
  ['30x16x99', 'no-guess', [1, 1], 2],
  ['1000x1000x200000', 'opening', [1, 100], 1],
];

for (const [board, deal, range, rounds] of ORDERS) {
  const size = parseBoardSize(board);
  let found = 0;
  const times = Array.from({ length: rounds }, (_, seed) =>
    processorMs(() => {
      found += dealWithinBbbv({ size, deal, range, start: centreOf(size), seed: `${seed}` }).found;
    }),
  );
  report(
    `${board}, ${deal}, 3BV ${range.join('-')}`,
    `${spread(times)}; ${found} of ${rounds} found`,
  );
}

const games = Array.from({ length: 40 }, (_, seed) => carelessGame(LEVELS.Expert, `${seed}`));
const longGames = games.filter(({ log }) => log.length > 150);
report(
  'Timing the patterns of an Expert game',
  spread(longGames.map((record) => processorMs(() => timeDeductions({ record })))),
);
