import { describe, expect, it } from 'vitest';
import { openingLayout, centreOf, positionOf } from '../../test/positions.ts';
import { LEVELS } from '../core/board-size.ts';
import { playWith } from '../simulation/play.ts';
import { findHint } from '../solver/find-hint.ts';
import { findOdds } from '../solver/odds.ts';
import { findAdvice, findPlan } from './advice.ts';
import { bestCell } from './choose.ts';
import { LIMITS } from './effort.ts';
import { weighGuess } from './weigh-guess.ts';

/** An Expert board with only these rows of its top left corner changed. */
function expertWith(...corner) {
  return positionOf(
    99,
    ...Array.from({ length: 16 }, (_, row) => (corner[row] ?? '').padEnd(30, '#')),
  );
}

const SEALED_PAIR = expertWith('1', '3', '***');

describe('findAdvice', () => {
  it('proves a safe cell as findHint does', () => {
    const position = positionOf(3, '11###', '#####');
    expect(findAdvice(position, 4)).toEqual(findHint(position, 4));
  });

  it('starts in a corner, and goes on to another after a 1', () => {
    expect(findAdvice(expertWith())).toMatchObject({ cell: 0, safest: { cell: 0 } });
    const position = expertWith('1');
    expect([29, 450, 479]).toContain(bestCell(position, findOdds(position), LIMITS.default));
  });

  it('takes a coin toss at once when nothing can settle it', () => {
    expect(findAdvice(SEALED_PAIR)).toMatchObject({
      cell: 1,
      risk: 0.5,
      reason: { kind: 'unavoidable' },
    });
  });

  it("gives bestMove's guess, with a reason just when a safer cell exists", () => {
    const reasons = new Set();
    const advise = (position, odds) => {
      const advice = findPlan(position, odds, 'fast').guess;
      expect(advice.cell).toBe(bestCell(position, odds, LIMITS.fast));
      expect(advice.risk).toBe(odds.risks[advice.cell]);
      expect(advice.reason !== undefined).toBe(
        advice.risk > findHint(position, 0, odds).risk + 1e-9,
      );
      expect(structuredClone(advice)).toEqual(advice);
      reasons.add(advice.reason?.kind);
      return advice.cell;
    };
    for (let game = 0; game < 120; game++) {
      playWith(openingLayout(LEVELS.Expert, `advice ${game}`), centreOf(LEVELS.Expert), advise);
    }
    expect([...reasons]).toEqual(expect.arrayContaining(['endgame', 'progress', 'unavoidable']));
  });
});

describe('weighGuess', () => {
  it('accepts either cell of a coin toss', () => {
    expect(weighGuess(SEALED_PAIR, 31)).toMatchObject({ best: 1, bestRisk: 0.5, isAsGood: true });
  });

  it('faults a needless risk, and a guess where a safe cell is known', () => {
    expect(weighGuess(expertWith('2'), 1).isAsGood).toBe(false);
    expect(weighGuess(expertWith('11'), 479)).toEqual({ best: 2, bestRisk: 0, isAsGood: false });
  });

  it('goes by the risks where the odds are estimates', () => {
    const position = expertWith('2');
    const odds = { ...findOdds(position), exact: false };
    expect(weighGuess(position, 200, odds).isAsGood).toBe(true);
    expect(weighGuess(position, 1, odds).isAsGood).toBe(false);
  });
});

it('falls back on the safest cell when the budget allows no looking ahead', () => {
  const position = expertWith('2');
  const limits = { ...LIMITS.default, lookaheadSteps: 1 };
  expect(bestCell(position, findOdds(position), limits)).toBe(findHint(position).cell);
});
