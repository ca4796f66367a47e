import { expect, it } from 'vitest';
import { positionOf } from '../../test/positions.ts';
import { OpeningBook } from './opening-book.ts';

it('remembers a guess for the same early position, and for no other', () => {
  const book = new OpeningBook();
  let asked = 0;
  const guess = (mines, ...rows) => book.guessFor(positionOf(mines, ...rows), () => ++asked);
  expect([guess(2, '1###', '####'), guess(2, '1###', '####')]).toEqual([1, 1]);
  expect([
    guess(3, '1###', '####'),
    guess(2, '2###', '####'),
    guess(2, '#1##', '####'),
    guess(2, '1##*', '####'),
    guess(2, '1#', '##', '##', '##'),
  ]).toEqual([2, 3, 4, 5, 6]);
  const late = ['00000', '00011', '0001#'];
  expect([guess(1, ...late), guess(1, ...late)]).toEqual([7, 8]);
});
