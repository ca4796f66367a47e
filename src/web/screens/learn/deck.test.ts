import { expect, test } from 'vitest';
import { layoutOf } from '../../../../test/boards.ts';
import { Deck } from './deck.ts';

const layout = layoutOf('.....', '.....', '.*.*.', '.....', '*...*');
const header = { size: { width: 5, height: 5, mines: 4 }, winRule: 'open', deal: 'unknown' };
const gameOf = (...moves) => ({
  header,
  layout,
  log: moves.map(([kind, cell], timeMs) => ({ kind, cell, timeMs })),
});

test('a position is dealt once, whatever its flags, and a deleted game not at all', async () => {
  const games = {
    first: gameOf(['open', 0], ['open', 22], ['open', 20]),
    again: gameOf(['open', 1], ['mark', 11], ['open', 24]),
  };
  const misses = [
    { id: 'first', index: 1 },
    { id: 'again', index: 2 },
    { id: 'deleted', index: 1 },
    { id: 'first', index: 2 },
  ];
  const deck = new Deck(misses, async (id) => games[id]);
  const dealt = [await deck.deal(), await deck.deal(), await deck.deal()];
  expect(dealt.map((problem) => problem?.near)).toEqual([22, 20, undefined]);
});
