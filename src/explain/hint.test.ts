import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  arrangements,
  bruteForceRisks,
  givenMines,
  layoutsOf,
  ruleOf,
} from '../../test/brute-force.ts';
import { told } from '../../test/captions.ts';
import { centreOf, openingLayout, positionOf } from '../../test/positions.ts';
import { smallPositions } from '../../test/small-positions.ts';
import { Minefield } from '../core/minefield.ts';
import { ENGLISH, inEnglish } from '../messages/english.ts';
import { findHint } from '../solver/find-hint.ts';
import { chanceOf } from './chance.ts';
import { explainHint } from './hint.ts';
import { withFlagsOf } from './step.ts';

const stepsFor = (position, hint = findHint(position)) => explainHint(hint, position);

/** Names cells as a spreadsheet does, to keep the sentences here short. */
function textOf(steps, { width }) {
  const nameOf = (at) => 'ABCDEFGHIJKL'[at % width] + (~~(at / width) + 1);
  return steps.map((step) => told(step, nameOf)).join('\n');
}

const hintFor = (...board) => textOf(stepsFor(positionOf(...board)), positionOf(...board));

it('tells where to look, then the mine it needs, then the cell', () => {
  expect(stepsFor(positionOf(2, '1#1###')).map(({ marks }) => marks)).toEqual([
    { area: [2, 1, 3], numbers: [2] },
    { number: [0], mines: [1] },
    { number: [2], mines: [1], safe: [3] },
  ]);
  expect(hintFor(2, '1#1###')).toMatchInlineSnapshot(`
    "There is a safe cell near this number (C1).
    This 1 (A1) needs 1 mine, so its last cell (B1) is a mine.
    This 1 (C1) already has its mine (B1), so this cell (D1) is safe."
  `);
});

it('confirms a right flag and points out a wrong one', () => {
  expect(hintFor(2, '1F1F##')).toMatchInlineSnapshot(`
    "One of your flags is wrong, near this number (C1).
    This flag (B1) is right: the numbers prove it.
    This 1 (C1) already has its mine (B1), so this cell (D1) is safe.
    Take the flag off this cell (D1)."
  `);
});

it('explains two numbers', () => {
  expect(hintFor(3, '11###', '#####')).toMatchInlineSnapshot(`
    "There is a safe cell near these numbers (A1; B1).
    This 1 (A1) needs 1 mine in A (A2; B2).
    This 1 (B1) needs just 1 mine in B (C1; A2; B2; C2), which includes A.
    That mine is in A, so the rest (C1; C2) of B is safe."
  `);
  expect(hintFor(6, '####', '#41#', '####', '####')).toMatchInlineSnapshot(`
    "There is a safe cell near these numbers (B2; C2).
    This 1 (C2) allows at most 1 mine in A (B1; C1; B3; C3).
    This 4 (B2) needs 4 mines in B (A1; B1; C1; and 4 more), which includes A.
    Only 1 fits in A, so the rest (A1; A2; A3) of B must be mines.
    So A has the mine that this 1 (C2) needs, and its other cells (D1; D2; D3) are safe."
  `);
});

it('names a pattern', () => {
  expect(hintFor(2, '#####', '11211')).toMatchInlineSnapshot(`
    "There is a safe cell near these numbers (B2; C2; D2).
    These numbers (B2; C2; D2) make a 1-2-1 pattern.
    This 1 (B2) allows only 1 mine in A (B1; C1), so the 2 (C2) needs one here (D1).
    This 1 (D2) allows only 1 mine in A (C1; D1), so the 2 (C2) needs one here (B1).
    Those mines (B1; D1) satisfy the numbers (B2; C2; D2), so these cells (A1; C1; E1) are safe."
  `);
});

it('follows a supposed mine through a chain of numbers', () => {
  expect(hintFor(9, '######', '##312#', '##101#', '##212#', '######')).toMatchInlineSnapshot(`
    "There is a safe cell near these numbers (C3; C2; D2).
    Suppose this cell (B4) were a mine.
    Then this 1 (C3) would be satisfied, leaving these cells (B2; B3) empty.
    Then this 3 (C2) would need mines here (B1; C1; D1).
    But then this 1 (D2) would have too many mines.
    That cannot be, so this cell (B4) is safe."
  `);
  expect(hintFor(9, '######', '##322#', '##102#', '##323#', '######')).toMatchInlineSnapshot(`
    "There is a safe cell near these numbers (E2; D2; E3).
    Suppose this cell (F1) were a mine.
    This 2 (E2) would allow only 1 in A (D1; E1), so this 2 (D2) would need a mine here (C1).
    Then this 2 (D2) would satisfy this 2 (E2) within A, leaving these cells (F2; F3) empty.
    But then this 2 (E3) would have no room for its mines.
    That cannot be, so this cell (F1) is safe."
  `);
});

it('shows the arithmetic of the mine count', () => {
  expect(hintFor(2, '1#*##')).toMatchInlineSnapshot(`
    "There is a safe cell. Count the mines that are left.
    This 1 (A1) needs 1 mine, so its last cell (B1) is a mine.
    Both mines are found, so these cells (D1; E1) are safe."
  `);
  expect(hintFor(1, '#1###')).toMatchInlineSnapshot(`
    "There is a safe cell. Count the mines that are left.
    The board has 1 mine, somewhere in B (A1; C1; D1; E1).
    This number (B1) needs at least 1 mine in A (A1; C1).
    That leaves no mine for anywhere else, so these cells (D1; E1) are safe."
  `);
  expect(hintFor(1, '#1#1#')).toMatchInlineSnapshot(`
    "There is a safe cell. Count the mines that are left.
    The board has 1 mine, somewhere in B (A1; C1; E1).
    This number (D1) needs at least 1 mine in A (C1; E1).
    That leaves no mine for anywhere else, so this cell (A1) is safe."
  `);
  expect(hintFor(3, '#1#1##')).toMatchInlineSnapshot(`
    "There is a safe cell. Count the mines that are left.
    The board has 3 mines, somewhere in B (A1; C1; E1; F1).
    Suppose this cell (C1) were a mine.
    Then the numbers (B1; D1) would allow at most 1 mine in A (C1; A1; E1).
    With room for only 1 outside A, that never makes 3.
    That cannot be, so this cell (C1) is safe."
  `);
});

it('says when nothing is safe, and whether it is sure', () => {
  expect(hintFor(2, '#1#####')).toMatchInlineSnapshot(`
    "Nothing is safe, so you have to guess.
    This cell (G1) is the safest, with a risk of 25%."
  `);
  const estimate = { kind: 'guess', cell: 3, risk: 0.25, exact: false };
  expect(textOf(stepsFor(positionOf(2, '#1#####'), estimate), { width: 7 })).toMatchInlineSnapshot(`
      "No safe cell was found: this position is too tangled to work out.
      This cell (D1) looks the safest, with a risk of about 25%."
    `);
});

it('stops asking for a flag to come off once it is off', () => {
  const [flagged, unflagged] = [positionOf(2, '1F1F##'), positionOf(2, '1F1###')];
  const steps = stepsFor(flagged);
  expect(steps.map((step) => withFlagsOf(flagged, step))).toEqual(steps);
  const ends = [steps[0], steps.at(-1)].map((step) => withFlagsOf(unflagged, step));
  expect(textOf(ends, unflagged)).toBe(
    'There is a safe cell near this number (C1).\nNow open this cell (D1).',
  );
});

it('claims only what is so, in short sentences whose tags all point to cells', () => {
  const check = (position) => {
    const risks = bruteForceRisks(position);
    let isSupposing = false;
    for (const step of stepsFor(position)) {
      const { message, marks, earlier = {}, holds = {} } = step;
      const text = inEnglish(message);
      expect(text).toMatch(/^[A-Z].*\.$/);
      expect(text).not.toMatch(/undefined|NaN|#| {2}|\b[01] (mines|cells)\b/);
      expect(text.split(' ').length, text).toBeLessThanOrEqual(16);
      ENGLISH.markUp(message, (tag) => expect(marks[tag].length, text).toBeGreaterThan(0));
      for (const { mines = [], safe = [] } of [marks, earlier]) {
        expect(mines.filter((cell) => risks[cell] !== 1)).toEqual([]);
        expect(safe.filter((cell) => risks[cell] !== 0)).toEqual([]);
      }
      isSupposing = !marks.safe && (isSupposing || 'supposedMines' in marks);
      if (isSupposing) continue;
      expect(earlier.supposedMines).toBeUndefined();
      for (const [group, holding] of Object.entries(holds))
        checkHolding(position, marks[group], holding);
    }
  };
  fc.assert(fc.property(smallPositions, check), { numRuns: 1000 });
});

function checkHolding(position, cells, { bound, mines }) {
  const held = layoutsOf(position).map((layout) => cells.filter((at) => layout.has(at)).length);
  if (bound !== 'at-most') expect(Math.min(...held)).toBeGreaterThanOrEqual(mines);
  if (bound !== 'at-least') expect(Math.max(...held)).toBeLessThanOrEqual(mines);
}

it('draws from a supposition only what the marked numbers force', () => {
  const size = { width: 10, height: 10, mines: 25 };
  const kinds = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const layout = openingLayout(size, String(seed));
    const field = new Minefield(layout, 'open');
    field.lay(layout);
    for (let hint = { kind: 'safe', cell: centreOf(size) }; hint.kind === 'safe';) {
      field.play({ kind: 'open', cell: hint.cell });
      hint = findHint(field.position);
      if (hint.proof?.at(-1).rule !== 'chain') continue;
      for (const step of stepsFor(field.position, hint)) {
        if (!step.message.id.startsWith('proof.chain.')) continue;
        kinds.add(step.message.id);
        checkLink(field.position, step);
      }
    }
  }
  expect(kinds.size).toBeGreaterThanOrEqual(6);
});

it('ends a supposition where two numbers clash', () => {
  const position = positionOf(5, '####', '#52#', '####');
  const hint = findHint(position);
  const chain = { ...hint.proof[0], rule: 'chain', mines: [], safe: [hint.cell] };
  const clash = stepsFor(position, { ...hint, proof: [chain] }).at(-2);
  expect(inEnglish(clash.message)).toBe(
    'But then this 5 would need 2 mines in A: too many for this 2.',
  );
  checkLink(position, clash);
});

function checkLink(position, { marks, earlier }) {
  const known = givenMines(position);
  for (const cell of [earlier.mines, earlier.supposedMines].flat()) known.set(cell, true);
  for (const cell of [earlier.safe, earlier.supposedSafe].flat()) known.set(cell, false);
  const { number = [], other = [], numbers = [], broken = [] } = marks;
  const rules = [number, other, numbers, broken].flat().map((at) => ruleOf(position, at, known));
  const cells = [...new Set(rules.flatMap(({ covers }) => covers))];
  const ways = Array.from(arrangements(cells, rules), (mines) => new Set(mines));
  expect(ways.length === 0).toBe(broken.length + numbers.length > 0);
  for (const mines of ways) {
    expect(marks.supposedMines?.filter((cell) => !mines.has(cell)) ?? []).toEqual([]);
    expect(marks.supposedSafe?.filter((cell) => mines.has(cell)) ?? []).toEqual([]);
  }
}

it('ends with every mine that it rests on in view', () => {
  const check = (position) => {
    const hint = findHint(position);
    if (hint.kind !== 'safe') return;
    const { marks, earlier } = stepsFor(position, hint).at(-1);
    const shown = [...(marks.mines ?? []), ...(earlier.mines ?? [])];
    expect(shown).toEqual(expect.arrayContaining(hint.proof.flatMap(({ mines }) => mines)));
  };
  fc.assert(fc.property(smallPositions, check), { numRuns: 300 });
});

it('writes 0% and 100% only for what is certain', () => {
  const chances = [0, 1e-300, 0.001, 0.0449, 0.08, 1 / 3, 0.9, 0.9951, 1 - 1e-16, 1];
  expect(chances.map((chance) => inEnglish(chanceOf(chance))).join(' ')).toBe(
    '0% <0.1% 0.1% 4.5% 8% 33% 90% 99.5% >99.9% 100%',
  );
});
