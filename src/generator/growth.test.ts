import { expect, it } from 'vitest';
import { parseBoardSize } from '../core/board-size.ts';
import { area, neighbours } from '../core/grid.ts';
import { mineCells } from '../core/layout.ts';
import { seededRandom } from '../core/random.ts';
import { Growth } from './growth.ts';
import { gradeLayout } from './playthrough.ts';
import { stir } from './stir.ts';

/** The attempts that place every safe cell, each from another start. */
function grown(size, attempts) {
  return Array.from({ length: attempts }, (_, seed) => {
    const start = (seed * 37) % area(size);
    const growth = new Growth(size, start, seededRandom(String(seed)), 0);
    return growth.grow() === 0 ? [{ layout: growth.layout, start }] : [];
  }).flat();
}

function expectDealt(layout, start) {
  expect(mineCells(layout)).toHaveLength(layout.mines);
  expect([start, ...neighbours(layout, start)].some((cell) => layout.isMine[cell])).toBe(false);
}

it.each(['16x16x150', '30x16x400', '9x9x60', '9x9x72', '12x3x18'])(
  'grows %s so that one number at a time solves it',
  (board) => {
    const boards = grown(parseBoardSize(board), 40);
    expect(boards.length).toBeGreaterThan(4);
    for (const { layout, start } of boards) {
      expectDealt(layout, start);
      expect(gradeLayout(layout, start)).toBe('basic');
    }
  },
);

it('falls short where no board exists', () => {
  expect(grown(parseBoardSize('5x2x1'), 20)).toEqual([]);
});

it.each(['basic', 'pairs'])('stirs in reasoning up to %s, and no guess', (ceiling) => {
  for (const { layout, start } of grown(parseBoardSize('16x16x150'), 4)) {
    const stirred = stir(layout, start, seededRandom(ceiling), { moves: 400, ceiling });
    expectDealt(stirred, start);
    expect(stirred.isMine).not.toEqual(layout.isMine);
    expect(gradeLayout(stirred, start)).toBe(ceiling);
  }
});
