import { expect, test } from 'vitest';
import { dailyLayout, findHint, Game, parsePosition } from '../index.ts';

test('a safe cell comes with its proof, and with steps in English', () => {
  const hint = findHint(parsePosition('5x1x2\n1H1HH'));
  expect(hint).toMatchObject({ kind: 'safe', cell: [3, 0], wrongFlag: false });
  expect(hint.proof).toEqual([
    { rule: 'single', numbers: [[0, 0]], mines: [[1, 0]], safe: [] },
    { rule: 'single', numbers: [[2, 0]], mines: [], safe: [[3, 0]] },
  ]);
  expect(hint.steps.at(-1).text).toContain('row 1, column 4');
  expect(hint.steps.at(-1).cells).toContainEqual([3, 0]);
  expect(JSON.parse(JSON.stringify(hint))).toStrictEqual(hint);
});

test('of equal proofs, the nearest is given', () => {
  const position = parsePosition('7x1x1\n0HHHHH0');
  expect(findHint(position).cell).toEqual([1, 0]);
  expect(findHint(position, { near: [6, 0] }).cell).toEqual([5, 0]);
});

test('with no safe cell, there is a guess or nothing', () => {
  const guess = findHint(parsePosition('3x1x1\nH1H'));
  expect(guess).toMatchObject({ kind: 'guess', risk: 0.5, exact: true, winProbability: 0.5 });
  expect(guess.steps.map(({ text }) => text).join()).toContain('50%');
  expect(findHint(parsePosition('2x1x1\n1H')).kind).toBe('solved');
});

test('hints win a daily board with a row of flags, and prove nothing false', () => {
  const layout = dailyLayout('2027-07-04');
  const mines = new Set(layout.mineCells.map(String));
  const game = new Game(layout);
  game.open(layout.start);
  for (let x = 0; x < layout.width; x++) game.mark([x, 0]);
  for (let move = 0; move < 256 && game.outcome === 'unfinished'; move++) {
    const { cell, wrongFlag, proof } = findHint(game.position);
    expect(proof.flatMap((step) => step.mines).filter((at) => !mines.has(String(at)))).toEqual([]);
    expect(proof.at(-1).safe).toContainEqual(cell);
    if (wrongFlag) game.mark(cell);
    game.open(cell);
  }
  expect(game.outcome).toBe('won');
});
