import { expect, it } from 'vitest';
import { told } from '../../test/captions.ts';
import { positionOf } from '../../test/positions.ts';
import { explainHint } from './hint.ts';

function adviceFor(fields) {
  const hint = { kind: 'guess', cell: 0, risk: 0.25, exact: true, safest: { cell: 1, risk: 0.2 } };
  const steps = explainHint({ ...hint, ...fields }, positionOf(1, '###')).slice(1);
  return steps.map((step) => told(step)).join(' ');
}

it.each([
  [{ kind: 'unavoidable' }, 'you would still face the same guess'],
  [{ kind: 'safest-is-dead' }, 'would tell you nothing new'],
  [{ kind: 'prospects' }, 'tends to leave a harder position'],
  [{ kind: 'progress', chance: 0.7, safestChance: 0.4 }, 'leads on less often: 40% against 70%'],
])('says why the safest cell is not the best: %j', (reason, why) => {
  expect(adviceFor({ reason })).toBe(
    `This cell (c0) is the best guess, with a risk of 25%. This one (c1) risks only 20%, but ${why}.`,
  );
});

it('gives the chance to win, with the decimals that show a difference', () => {
  const reason = { kind: 'endgame', safestWinProbability: 0.6012 };
  expect(adviceFor({ reason, winProbability: 0.6034 })).toContain(
    'wins less often: 60.1% against 60.3%.',
  );
  expect(adviceFor({ winProbability: 0.5 })).toContain('the chance to win from here is 50%.');
});
