import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bruteForceRisks } from '../../test/brute-force.ts';
import { positionOf } from '../../test/positions.ts';
import { smallPositions } from '../../test/small-positions.ts';
import { findHint } from '../solver/find-hint.ts';
import { formatChance } from './chance.ts';
import { explainHint } from './hint.ts';

/** Names cells as a spreadsheet does, to keep the sentences here short. */
function stepsFor(position, hint = findHint(position)) {
  const { width } = position;
  return explainHint(hint, position, (at) => 'ABCDEFGHIJKL'[at % width] + (~~(at / width) + 1));
}

const told = (...board) =>
  stepsFor(positionOf(...board))
    .map((step) => step.text)
    .join('\n');

it('tells where to look, then the numbers, then the mine it needs, then the cell', () => {
  expect(stepsFor(positionOf(2, '1#1###'))).toMatchObject([
    { area: [2, 1, 3], numbers: [], mines: [], safe: [] },
    { numbers: [2], mines: [], safe: [] },
    { numbers: [0], mines: [1], safe: [] },
    { numbers: [2], mines: [], safe: [3] },
  ]);
  expect(told(2, '1#1###')).toMatchInlineSnapshot(`
    "There is a safe cell. Look around C1.
    The number that matters is the 1 at C1.
    The 1 at A1 touches only 1 covered cell, so B1 is a mine.
    The 1 at C1 already touches its mine, so D1 is safe."
  `);
});

it('confirms a right flag and points out a wrong one', () => {
  expect(told(2, '1F1F##')).toMatchInlineSnapshot(`
    "One of your flags is on a safe cell. Look around C1.
    The number that matters is the 1 at C1.
    Your flag at B1 is right: the numbers prove it.
    The 1 at C1 already touches its mine, so D1 is safe. Take the flag off D1."
  `);
});

it('explains two numbers', () => {
  expect(told(3, '11###', '#####')).toMatchInlineSnapshot(`
    "There is a safe cell. Look around A1.
    The numbers that matter are the 1 at A1 and the 1 at B1.
    The 1 at A1 needs 1 mine, among cells that the 1 at B1 touches too. That satisfies the second 1, so C1 and C2 are safe. Open C1."
  `);
  expect(told(6, '####', '#41#', '####', '####')).toMatchInlineSnapshot(`
    "There is a safe cell. Look around B2.
    The numbers that matter are the 4 at B2 and the 1 at C2.
    The 4 at B2 needs 4 mines, but the 1 at C2 allows only 1 in the cells that they share. So its other 3 cells are mines, and the shared cells satisfy the 1: its other 3 cells are safe. Open D1."
  `);
});

it('names a pattern', () => {
  expect(told(2, '#####', '11211')).toMatchInlineSnapshot(`
    "There is a safe cell. Look around B2.
    The numbers from B2 to D2 hold a 1-2-1 pattern.
    This is the 1-2-1 pattern. Each 1 allows the 2 only one mine in the cells that they share, so its mines lie across from the 1s. That satisfies the numbers, so the other 3 cells beside them are safe. Open A1."
  `);
});

it('follows a supposed mine through a chain of numbers', () => {
  expect(told(9, '######', '##312#', '##101#', '##212#', '######')).toMatchInlineSnapshot(`
    "There is a safe cell. Look around C3.
    The numbers that matter are the 1 at C3, the 3 at C2 and the 1 at D2.
    Suppose that B4 were a mine.
    Then the 1 at C3 would be satisfied, leaving its other 2 cells empty.
    Then the 3 at C2 would need mines at its other 3 cells.
    But then the 1 at D2 would touch too many mines.
    That cannot be, so B4 is safe."
  `);
  expect(told(9, '######', '##322#', '##102#', '##323#', '######')).toMatchInlineSnapshot(`
    "There is a safe cell. Look around E2.
    The numbers that matter are the 2 at E2, the 2 at D2 and the 2 at E3.
    Suppose that F1 were a mine.
    Then the 2 at D2 would have to fill C1 and satisfy the 2 at E2 in the cells they share, leaving its other 2 cells empty.
    But then the 2 at E3 would lack room for its mines.
    That cannot be, so F1 is safe."
  `);
});

it('shows the arithmetic of the mine count', () => {
  expect(told(2, '1#*##')).toMatchInlineSnapshot(`
    "There is a safe cell. Count the mines that are left.
    The 1 at A1 touches only 1 covered cell, so B1 is a mine.
    2 mines less the 2 found leaves none. So D1 and E1 are safe. Open D1."
  `);
  expect(told(1, '#1###')).toMatchInlineSnapshot(`
    "There is a safe cell. Count the mines that are left.
    The number that matters is the 1 at B1.
    The board has 1 mine. This number needs 1, which leaves none for anywhere else. So D1 and E1 are safe. Open D1."
  `);
  expect(told(1, '#1#1#')).toMatchInlineSnapshot(`
    "There is a safe cell. Count the mines that are left.
    The number that matters is the 1 at D1.
    The board has 1 mine. This number needs 1, which leaves none for anywhere else. So A1 is safe."
  `);
  expect(told(3, '#1#1##')).toMatchInlineSnapshot(`
    "There is a safe cell. Count the mines that are left.
    The numbers that matter are the 1 at B1 and the 1 at D1.
    The board has 3 mines. With a mine at C1, the marked cells would hold at most 1, and the rest of the board has room for only 1: that never makes 3. So C1 is safe."
  `);
});

it('says when nothing is safe, and whether it is sure', () => {
  expect(told(2, '#1#####')).toMatchInlineSnapshot(`
    "No cell is provably safe, so you have to guess.
    The safest cell is G1: its chance of a mine is 25%."
  `);
  const estimate = { kind: 'guess', cell: 3, risk: 0.25, exact: false };
  expect(stepsFor(positionOf(2, '#1#####'), estimate).map((step) => step.text))
    .toMatchInlineSnapshot(`
    [
      "This position is too tangled to work out in full, and no safe cell was found.",
      "The safest cell seems to be D1: its chance of a mine is about 25%.",
    ]
  `);
});

it('highlights as mines and safe cells only what is so, in whole sentences', () => {
  const check = (position) => {
    const risks = bruteForceRisks(position);
    for (const { text, mines, safe } of stepsFor(position)) {
      expect(text).toMatch(/^[A-Z0-9].*\.$/);
      expect(text).not.toMatch(/undefined|NaN| {2}|\b[01] (mines|cells)\b/);
      expect(mines.filter((cell) => risks[cell] !== 1)).toEqual([]);
      expect(safe.filter((cell) => risks[cell] !== 0)).toEqual([]);
    }
  };
  fc.assert(fc.property(smallPositions, check), { numRuns: 1000 });
});

it('writes 0% and 100% only for what is certain', () => {
  const chances = [0, 1e-300, 0.001, 0.0449, 0.08, 1 / 3, 0.9, 0.9951, 1 - 1e-16, 1];
  expect(chances.map(formatChance).join(' ')).toBe(
    '0% <0.1% 0.1% 4.5% 8% 33% 90% 99.5% >99.9% 100%',
  );
});
