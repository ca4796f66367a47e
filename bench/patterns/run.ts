// How often each theme comes up in play, and how long its puzzles take to deal.
// Times are processor time, which is little affected by other work on the machine.

import { LEVELS } from '../../src/core/board-size.ts';
import { dealPuzzle } from '../../src/patterns/deal.ts';
import { themeOf } from '../../src/patterns/theme-of.ts';
import { PROOF_THEME_IDS, THEME, THEME_IDS } from '../../src/patterns/themes.ts';
import { playedProofs } from '../../test/played-proofs.ts';
import { processorMs, report, spread } from '../figures.ts';

const GAMES = 1000;
const PUZZLES = 100;

const steps = [];
for (let game = 0; game < GAMES; game++) {
  for (const { position, hint } of playedProofs(LEVELS.Expert, `game ${game}`)) {
    steps.push(themeOf(hint, position));
  }
}
const shareOf = (test) => `${((100 * steps.filter(test).length) / steps.length).toFixed(2)}%`;

console.log(
  `The ${steps.length} steps that one number could not take, in ${GAMES} Expert no-guess games`,
);
for (const id of PROOF_THEME_IDS.filter((each) => THEME[each].family !== 'one-number')) {
  report(
    id,
    shareOf((theme) => theme === id),
  );
}
report(
  'named more exactly than a chain (target: 95%)',
  shareOf((theme) => theme !== 'chain'),
);

console.log(`Dealing ${PUZZLES} puzzles of each theme`);
for (const theme of THEME_IDS) {
  const deal = (_, seed) => processorMs(() => dealPuzzle({ theme, seed: `${seed}` }));
  report(theme, spread(Array.from({ length: PUZZLES }, deal)));
}
