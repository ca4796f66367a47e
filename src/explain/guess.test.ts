import { expect, it } from 'vitest';
import { positionOf } from '../../test/positions.ts';
import { explainHint } from './hint.ts';

function adviceFor(fields) {
  const hint = { kind: 'guess', cell: 0, risk: 0.25, exact: true, safest: { cell: 1, risk: 0.2 } };
  return explainHint({ ...hint, ...fields }, positionOf(1, '###'), (cell) => 'ABC'[cell]).at(-1)
    .text;
}

it.each([
  [{ kind: 'unavoidable' }, 'no move elsewhere can spare you this guess, so it is best made now'],
  [{ kind: 'safest-is-dead' }, 'it can show only one number, which would tell you nothing new'],
  [{ kind: 'prospects' }, 'its number is likely to leave a harder position'],
  [
    { kind: 'progress', chance: 0.7, safestChance: 0.4 },
    'it leads on to a useful safe move only 40% of the time, against 70%',
  ],
])('says why the safest cell is not the best: %j', (reason, why) => {
  expect(adviceFor({ reason })).toBe(
    `The best guess is A: its chance of a mine is 25%. The cell at B is safer, at 20%, but ${why}.`,
  );
});

it('gives the chance to win, with the decimals that show a difference', () => {
  const reason = { kind: 'endgame', safestWinProbability: 0.6012 };
  expect(adviceFor({ reason, winProbability: 0.6034 })).toContain(
    'wins 60.1% of the time, against 60.3%.',
  );
  expect(adviceFor({ winProbability: 0.5 })).toContain('the chance to win from here is 50%.');
});
