import { expect, test } from 'vitest';
import {
  around,
  arrangements,
  bruteForceRisks,
  bruteForceWins,
  cellsWhere,
  ruleOf,
} from '../../test/brute-force.ts';
import { faultIn } from '../../test/proof-checker.ts';
import { findHint } from '../solver/find-hint.ts';
import { findOdds } from '../solver/odds.ts';
import { dealPuzzle } from './deal.ts';
import { parsePuzzle, puzzleText } from './share.ts';
import { themeOf } from './theme-of.ts';
import { PROOF_THEME_IDS, THEME, THEME_IDS } from './themes.ts';

const SEEDS = ['one', 'two', 'three'];

const rulesOf = (position, known = new Map()) =>
  cellsWhere(position, (tile) => tile <= 8)
    .map((cell) => ruleOf(position, cell, known))
    .filter(({ covers }) => covers.length > 0);

const cellsOf = (rules) => [...new Set(rules.flatMap(({ covers }) => covers))];

/** The covered cells that hold no mine in any layout. Given mines are taken as merely covered. */
function provablySafe(position) {
  const rules = rulesOf(position);
  const frontier = cellsOf(rules);
  const interior = cellsWhere(position, (tile, cell) => tile > 8 && !frontier.includes(cell));
  const safe = new Set([...frontier, ...interior]);
  for (const mines of arrangements(frontier, rules)) {
    const left = position.mines - mines.size;
    if (left < 0 || left > interior.length) continue;
    for (const cell of [...mines, ...(left > 0 ? interior : [])]) safe.delete(cell);
  }
  return [...safe].sort((a, b) => a - b);
}

/** Whether a cell can be cleared by weighing the groups of numbers that `groupsOf` makes, in turn. */
function clearsACell(position, groupsOf) {
  const known = new Map();
  for (let before = -1; known.size > before;) {
    before = known.size;
    for (const group of groupsOf(rulesOf(position, known))) {
      const cells = cellsOf(group);
      const ways = Array.from(arrangements(cells, group), (mines) => new Set(mines));
      if (cells.some((cell) => ways.every((mines) => !mines.has(cell)))) return true;
      for (const cell of cells) if (ways.every((mines) => mines.has(cell))) known.set(cell, true);
    }
  }
  return false;
}

const singly = (rules) => rules.map((rule) => [rule]);
const inPairs = (rules) =>
  rules.flatMap((a, at) =>
    rules
      .slice(at)
      .filter((b) => b.covers.some((cell) => a.covers.includes(cell)))
      .map((b) => [a, b]),
  );
const TOO_LITTLE = {
  'one-number': () => [],
  corner: inPairs,
  chain: inPairs,
  counting: (rules) => [rules],
};

test.each(PROOF_THEME_IDS)('puzzles of %s need it, and list every safe cell', (theme) => {
  const dealt = SEEDS.map((seed) => dealPuzzle({ theme, seed }));
  expect(new Set(dealt.map(puzzleText)).size).toBe(SEEDS.length);
  for (const { position, safe } of dealt) {
    expect(Math.max(position.width, position.height)).toBeLessThanOrEqual(9);
    expect(safe).toEqual(provablySafe(position));
    const hint = findHint(position);
    expect([themeOf(hint, position), faultIn(hint, position)]).toEqual([theme, undefined]);
    expect(clearsACell(position, TOO_LITTLE[THEME[theme].family] ?? singly)).toBe(false);
  }
});

test.each(SEEDS)('the safest cells are those of a list of all layouts (%s)', (seed) => {
  const { position, answers } = dealPuzzle({ theme: 'safest-cell', seed });
  const risks = bruteForceRisks(position);
  const lowest = Math.min(...risks.filter((risk) => risk >= 0));
  expect(lowest).toBeGreaterThan(0);
  expect(answers).toEqual(cellsWhere(position, (_, cell) => risks[cell] === lowest));
});

test.each(SEEDS)('the best guesses win the most layouts (%s)', (seed) => {
  const { position, answers } = dealPuzzle({ theme: 'best-guess', seed });
  const { wins, winsAfter } = bruteForceWins(position);
  expect(answers).toEqual(
    cellsWhere(position, (tile, cell) => tile > 8 && winsAfter(cell) === wins),
  );
});

test.each(SEEDS)('only mines could tell the two cells of a 50/50 apart (%s)', (seed) => {
  const { position, answers } = dealPuzzle({ theme: 'fifty-fifty', seed });
  const [a, b] = answers.map((cell) => around(position, cell));
  const telling = [...a, ...b].filter(
    (cell) => a.includes(cell) !== b.includes(cell) && !answers.includes(cell),
  );
  const { risks } = findOdds(position);
  expect(provablySafe(position)).toEqual([]);
  for (const cell of answers) expect(risks[cell]).toBeCloseTo(0.5);
  for (const cell of telling) expect(risks[cell]).toBe(1);
});

test('a seed gives the same puzzle again', () => {
  expect(dealPuzzle({ seed: 'again' })).toEqual(dealPuzzle({ seed: 'again' }));
});

test.each([600, 1200, 1800])('mixed puzzles are rated near %i', (near) => {
  const gaps = Array.from({ length: 9 }, (_, seed) =>
    Math.abs(dealPuzzle({ seed: `${seed}`, near }).rating - near),
  );
  expect(gaps.sort((a, b) => a - b)[4]).toBeLessThan(250);
});

test('a puzzle of every theme comes back from its text', () => {
  for (const theme of THEME_IDS) {
    const puzzle = dealPuzzle({ theme, seed: 'shared' });
    expect(parsePuzzle(puzzleText(puzzle))).toEqual(puzzle);
  }
});

test('a shared board is named by its proof, whatever its text says', () => {
  expect(parsePuzzle('hole:3x2x2:HHH121')).toMatchObject({ theme: '1-2-1', safe: [1] });
});

test('a flag in a shared board is taken off, since it could block the answer', () => {
  expect(parsePuzzle('1-2-1:3x2x2:HPH121')).toEqual(parsePuzzle('1-2-1:3x2x2:HHH121'));
});

test.each([
  ['nonsense:3x2x2:HHH121', 'theme'],
  ['1-2-1:3x2x2:HHH12', '6'],
  ['1-2-1:3x2x2:HHH131', 'row'],
  ['1-1:2x2x1:HH11', 'no puzzle'],
  ['1-2-1:3x2x2:EWM121', 'no puzzle'],
  [`1-1:30x30x1:${'H'.repeat(900)}`, 'at most 480'],
])('a damaged text is refused: %#', (text, cause) => {
  expect(() => parsePuzzle(text)).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(cause) }),
  );
});
