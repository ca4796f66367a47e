import { describe, expect, test } from 'vitest';
import { positionOf } from '../../test/positions.ts';
import { cellAt } from '../core/grid.ts';
import { findOdds } from '../solver/odds.ts';
import { judge } from './judge.ts';

function judged(position, point, { kind = 'open', hitMine = false, steps } = {}) {
  return judge(
    position,
    { kind, cell: cellAt(position, point) },
    findOdds(position, steps),
    hitMine,
  );
}

describe('a guess is unavoidable', () => {
  test.each([
    ['in a sealed pair, while safe cells wait', positionOf(3, '#10#', '#31#', '**##'), [0, 0]],
    [
      'in a sealed pair beside a cell that touches both',
      positionOf(7, '*##*###', '*3#*###', '111####'),
      [1, 0],
    ],
    ['in a block with its mines on either diagonal', positionOf(3, '##1', '##2', '12*'), [0, 0]],
    ['in a pocket that only the count speaks of', positionOf(4, '#*2', '#*3', '#*2'), [0, 0]],
  ])('%s', (_, position, point) => {
    expect(judged(position, point)).toMatchObject({ unavoidable: true, mistake: false });
  });
});

describe('a guess is avoidable', () => {
  test('if a covered cell could tell the pair apart', () => {
    const position = positionOf(2, '#1#####');
    expect(judged(position, [2, 0])).toMatchObject({ unavoidable: false, mistake: true });
  });
});

test('slightly worse odds are no mistake, and clearly worse ones are', () => {
  const position = (mines) =>
    positionOf(mines, '###' + '#'.repeat(40), '#1#' + '#'.repeat(40), '###' + '#'.repeat(40));
  const fair = judged(position(11), [0, 0]);
  expect(fair).toMatchObject({ verdict: 'forced-guess', mistake: false, best: { cell: 3 } });
  expect(fair.best.risk).toBeCloseTo(10 / 120);
  expect(judged(position(7), [0, 0])).toMatchObject({ verdict: 'forced-guess', mistake: true });
});

describe('beyond the budget', () => {
  const rows = ['######', '#2#3##', '######', '#2#2##', '######'];
  const tangled = positionOf(9, ...rows);
  const withSafe = positionOf(10, ...rows, '######', '######', '####0#');

  test('a guess has no verdict', () => {
    expect(judged(tangled, [0, 0], { steps: 0, hitMine: true })).toMatchObject({
      verdict: 'unknown',
      risk: null,
      best: undefined,
      mistake: false,
    });
  });

  test('a proof still stands', () => {
    expect(judged(withSafe, [5, 7], { steps: 0 })).toMatchObject({ verdict: 'safe', risk: 0 });
  });

  test('passing over a safe cell is a mistake only if a mine shows that it was a guess', () => {
    expect(judged(withSafe, [0, 0], { steps: 0 })).toMatchObject({ risk: null, mistake: false });
    expect(judged(withSafe, [0, 0], { steps: 0, hitMine: true })).toMatchObject({
      verdict: 'unknown',
      missed: { reasoning: 'basic' },
    });
  });
});
