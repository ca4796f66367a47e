import { expect, it } from 'vitest';
import { LEVELS, parseBoardSize } from './board-size.ts';

it.each(['30x16x99', ' 30 X 16 X 99 ', '30×16×99'])('reads %j', (text) => {
  expect(parseBoardSize(text)).toEqual(LEVELS.Expert);
});

it.each([
  ['0x5x1', 'width', 'The width must be a whole number from 1 to 1000, not 0.'],
  ['5x1001x1', 'height', 'The height must be a whole number from 1 to 1000, not 1001.'],
  ['3x3x9', 'mines', 'on a 3x3 board must be a whole number from 0 to 8, not 9.'],
  ['3x3', 'size', '"3x3" is not a board size.'],
  ['\u001b[2J', 'size', '"\uFFFD[2J" is not a board size.'],
])('refuses %j', (text, place, message) => {
  expect(() => parseBoardSize(text)).toThrow(
    expect.objectContaining({
      name: 'InputError',
      place,
      message: expect.stringContaining(message),
    }),
  );
});
