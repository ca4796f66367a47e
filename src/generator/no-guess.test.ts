import { expect, it } from 'vitest';
import { layoutOf } from '../../test/boards.ts';
import { arrangements, bruteForceRisks, cellsWhere } from '../../test/brute-force.ts';
import { centreOf, startGame } from '../../test/positions.ts';
import { faultIn } from '../../test/proof-checker.ts';
import { LEVELS, parseBoardSize } from '../core/board-size.ts';
import { dealLayout } from '../core/deal.ts';
import { GRADES } from '../core/grade.ts';
import { layoutId } from '../core/layout-id.ts';
import { layoutFromCells, mineCells } from '../core/layout.ts';
import { seededRandom } from '../core/random.ts';
import { findHint } from '../solver/find-hint.ts';
import { findOdds } from '../solver/odds.ts';
import { dealNoGuess } from './no-guess.ts';
import { gradeLayout } from './playthrough.ts';
import { zoneOf } from './repair.ts';

/** Plays by the real rules, opening only cells whose risk is 0. */
function isSolvable(layout, start, risksOf = (position) => findOdds(position).risks) {
  const field = startGame(layout, start);
  while (!field.result) {
    const risks = risksOf(field.position);
    const safe = cellsWhere(field.position, (_, cell) => risks[cell] === 0);
    if (safe.length === 0) return false;
    for (const cell of safe) field.play({ kind: 'open', cell });
  }
  return field.result === 'won';
}

it.each([
  { board: '9x9x10', boards: 81, method: 'rejection' },
  { board: '30x16x99', boards: 40, method: 'rejection' },
  { board: '1x1x0', boards: 1, method: 'rejection' },
  { board: '20x3x8', boards: 10, method: 'rejection' },
  { board: '9x9x45', boards: 10, method: 'repair' },
  { board: '30x16x170', boards: 5, method: 'repair' },
  { board: '16x16x180', boards: 1, method: 'growth' },
  { board: '100x100x2400', boards: 1, method: 'repair' },
])('deals $board with an opening and no guess, from any start', ({ board, boards, method }) => {
  const size = parseBoardSize(board);
  for (let number = 0; number < boards; number++) {
    const start = (number * 37) % (size.width * size.height);
    const { layout, ...result } = dealNoGuess(size, start, `board ${number}`);
    expect(result).toMatchObject({ found: true, method });
    expect(mineCells(layout)).toHaveLength(size.mines);
    expect(startGame(layout, start).position.tiles[start]).toBe(0);
    expect(isSolvable(layout, start)).toBe(true);
  }
});

it('finds just the layouts that brute force can solve, each equally often', () => {
  const size = { width: 5, height: 3, mines: 2 };
  const free = [2, 3, 4, 7, 8, 9, 10, 11, 12, 13, 14];
  const counts = new Map();
  for (const mines of arrangements(free, [{ covers: free, need: size.mines }])) {
    const layout = layoutFromCells(size, [...mines]);
    const solvable = isSolvable(layout, 0, bruteForceRisks);
    expect(gradeLayout(layout, 0) !== undefined).toBe(solvable);
    if (solvable) counts.set(layoutId(layout), 0);
  }
  const expected = 100;
  for (let seed = 0; seed < counts.size * expected; seed++) {
    const id = layoutId(dealNoGuess(size, 0, String(seed)).layout);
    counts.set(id, counts.get(id) + 1);
  }
  const chiSquare = [...counts.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  // Its mean is one less than the layouts, and its variance twice that.
  expect(chiSquare).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
});

it.each(Object.entries(LEVELS))('takes the first solvable deal on %s, skipping none', (_, size) => {
  for (let start = 0; start < 10; start++) {
    const random = seededRandom(`first ${start}`);
    let layout;
    do layout = dealLayout(size, 'opening', start, random);
    while (!isSolvable(layout, start));
    expect(layoutId(dealNoGuess(size, start, `first ${start}`).layout)).toBe(layoutId(layout));
  }
});

it('leaves the edges of a repaired board as rich in mines as the middle', () => {
  const size = parseBoardSize('12x12x62');
  const [mines, cells] = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  for (let seed = 0; seed < 60; seed++) {
    const { layout } = dealNoGuess(size, centreOf(size), String(seed));
    layout.isMine.forEach((isMine, cell) => {
      mines[zoneOf(size, cell)] += isMine;
      cells[zoneOf(size, cell)]++;
    });
  }
  for (const ring of [1, 2])
    expect(Math.abs(mines[ring] / cells[ring] - 62 / 135)).toBeLessThan(0.025);
});

const GRADE_OF_RULE = { single: 0, pair: 1, pattern: 1, chain: 2, count: 3 };

it.each(GRADES)('meets the grade %s, which is the hardest hint on the way', (grade) => {
  for (const board of ['9x9x10', '16x16x40', '10x10x36']) {
    const size = parseBoardSize(board);
    const result = dealNoGuess(size, centreOf(size), grade, { grade });
    const field = startGame(result.layout);
    let hardest = 0;
    while (!field.result) {
      const hint = findHint(field.position);
      expect(faultIn(hint, field.position)).toBeUndefined();
      hardest = Math.max(hardest, ...hint.proof.map(({ rule }) => GRADE_OF_RULE[rule]));
      field.play({ kind: 'open', cell: hint.cell });
    }
    expect([result.grade, GRADES[hardest]]).toEqual([grade, grade]);
  }
});

it('gives no grade to a coin toss, or to a start on a mine', () => {
  expect(gradeLayout(layoutOf('...*', '....'), 0)).toBeUndefined();
  expect(gradeLayout(layoutOf('..*', '..*'), 0)).toBe('basic');
  expect(gradeLayout(layoutOf('..*', '..*'), 2)).toBeUndefined();
});

it('owns up when there is no board, and reports its progress on the way', () => {
  // Two cells wide, one mine is always a coin toss.
  const spent = [];
  const result = dealNoGuess(parseBoardSize('5x2x1'), 0, '', { onProgress: (p) => spent.push(p) });
  expect(result).toEqual({ found: false, reason: 'budget' });
  expect(spent).toEqual(spent.toSorted((a, b) => a - b));
  expect([spent[0] < 0.02, spent.at(-1) > 0.98, spent.length <= 100]).toEqual([true, true, true]);
  expect(dealNoGuess(parseBoardSize('3x3x1'), 4, '')).toEqual({ found: false, reason: 'no-room' });
});

it('gives a seed that repair deals only after a long search the board that release 1.0.0 gave', () => {
  const { layout } = dealNoGuess(parseBoardSize('16x16x150'), 136, 'o6');
  expect(layoutId(layout).slice(0, 16)).toBe('0686b0c60aeb9204');
});

it('keeps the board of a seed from release to release', () => {
  const idOf = (size) => layoutId(dealNoGuess(size, 0, 'tea').layout).slice(0, 16);
  expect([LEVELS.Expert, parseBoardSize('30x16x170')].map(idOf)).toMatchInlineSnapshot(`
    [
      "a53131f0d30ef0ba",
      "d52ea0d53f974ef8",
    ]
  `);
});
