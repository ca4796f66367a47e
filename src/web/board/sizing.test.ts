import { expect, test } from 'vitest';
import { boardThatFits, unzoomedSize } from './sizing.ts';

const PHONE = { width: 372, height: 480, pixelRatio: 3 };
const EASY = { width: 10, height: 10 };
const EXPERT = { width: 30, height: 16 };
const TOUCH = { fit: false, cellSize: 'auto', device: 'touch' };

test('cells fill the room, unless that makes them too small to touch', () => {
  expect(unzoomedSize(EASY, PHONE, TOUCH)).toBe(37);
  expect(unzoomedSize(EXPERT, PHONE, TOUCH)).toBe(30);
});

test('a fixed size holds for every level, until the whole board is asked for', () => {
  const fixed = { ...TOUCH, cellSize: 20 };
  expect([EASY, EXPERT].map((board) => unzoomedSize(board, PHONE, fixed))).toEqual([20, 20]);
  expect(unzoomedSize(EXPERT, PHONE, { ...fixed, fit: true })).toBeCloseTo(37 / 3);
});

test('the board that fits a room is the largest that needs no scrolling', () => {
  expect(boardThatFits(PHONE)).toEqual({ width: 10, height: 13 });
  expect(boardThatFits(PHONE, 24)).toEqual({ width: 15, height: 20 });
  expect(boardThatFits({ width: 0, height: 0 })).toEqual({ width: 5, height: 5 });
});
