// Fetched for a fair or strict game, which needs the solver in the page to answer a move at once.

import { LEVELS } from '../../core/board-size.ts';
import { dealLayout } from '../../core/deal.ts';
import { area } from '../../core/grid.ts';
import { seededRandom } from '../../core/random.ts';
import { mineMover } from '../../referee/guess-rule.ts';
import { recordOfLayout, Referee } from '../../referee/referee.ts';
import { afterFrame } from '../platform/after-frame.ts';
import { once } from '../platform/once.ts';

const REHEARSALS = 8;

export function keepGuessRule(referee: Referee, seed: string): void {
  referee.useMover(mineMover(seed));
  void rehearseOnce();
}

const rehearseOnce = once(() => new Promise<void>(afterFrame).then(rehearse));

/** Guesses in games that nobody sees, so that a move of the mines finds its code compiled. */
function rehearse(): void {
  const size = LEVELS.Expert;
  const random = seededRandom('rehearsal');
  for (let round = 0; round < REHEARSALS; round++) {
    const record = recordOfLayout(dealLayout(size, 'safe', 0, random), 'open', 'strict');
    const referee = new Referee(record, mineMover(''));
    while (!referee.game.over) referee.apply({ kind: 'open', cell: random(area(size)), timeMs: 0 });
  }
}
