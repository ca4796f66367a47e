import { expect, it } from 'vitest';
import { dealLayout, findCheaperWay, Game, parsePosition } from '../index.ts';

const ROW = { width: 4, height: 1, mines: 1, mineCells: [[1, 0]] };

it('wins a game from where it stands, taking a wrong flag off', () => {
  const layout = dealLayout('9x9x10', { seed: 'tea' });
  const game = new Game(layout);
  game.mark(layout.start);
  const way = findCheaperWay(layout, { position: game.position, start: layout.start });
  expect(way.slice(0, 2)).toEqual(['mark', 'open'].map((kind) => ({ kind, cell: layout.start })));
  for (const { kind, cell } of way) game[kind](cell);
  expect(game.outcome).toBe('won');
  expect(findCheaperWay(layout, { position: game.position })).toEqual([]);
});

it('takes a given mine for a flag', () => {
  const position = parsePosition('4x1x1\n1FHH');
  expect(findCheaperWay(ROW, { position })).toEqual([{ kind: 'open', cell: [3, 0] }]);
  expect(findCheaperWay(ROW, { position, winRule: 'flags' })).toEqual([]);
});

it('says why it cannot set out', () => {
  const lost = new Game(ROW);
  lost.open([1, 0]);
  const from = (options) => () => findCheaperWay(ROW, options);
  expect(from({ position: lost.position })).toThrow('is lost');
  expect(from({ position: parsePosition('3x1x1\nHHH') })).toThrow('3x1x1, but the layout is 4x1x1');
  expect(from({ position: parsePosition('4x1x1\nHHH1') })).toThrow('row 1, column 4');
  expect(from({ position: parsePosition('4x1x1\nFHHH') })).toThrow('row 1, column 1');
  expect(from({ start: [1, 0] })).toThrow('is a mine');
  expect(from({ winRule: 'flag' })).toThrow('flags');
});
