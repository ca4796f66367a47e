import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, layoutOf, pictureOf } from '../../test/boards.ts';
import { randomGames } from '../../test/games.ts';

const layout = layoutOf('..*.', '..*.');

test('undo takes back a losing move, hides the mines again, and makes the game practice', () => {
  const game = gameOf(layout, ['open 0,0', 'mark 3,0', 'open 2,0', 'undo']);
  expect(pictureOf(game.position)).toEqual(['02#F', '02##']);
  expect([game.outcome, game.ranked, game.minesLeft]).toEqual(['unfinished', false, 1]);
});

test('undo passes over moves that changed nothing', () => {
  const game = gameOf(layout, ['open 0,0', 'open 3,0', 'open 0,0', 'undo']);
  expect(pictureOf(game.position)).toEqual(['02##', '02##']);
});

test.each([
  ['the first open', ['mark 3,0', 'open 0,0']],
  ['a win', ['open 0,0', 'open 3,0', 'open 3,1']],
  ['an abandoned game', ['open 0,0', 'open 3,0', 'abandon']],
])('%s cannot be undone', (_, moves) => {
  expect(() => gameOf(layout, [...moves, 'undo'])).toThrow(/cannot be undone/);
});

test('a move and its undo leave any game as it was', () => {
  const visible = ({ position, minesLeft, opened, outcome }) => [
    pictureOf(position),
    minesLeft,
    opened,
    outcome,
  ];
  fc.assert(
    fc.property(
      randomGames,
      fc.constantFrom('open', 'mark', 'chord'),
      fc.nat(),
      (game, kind, pick) => {
        if (!game.started || game.over || game.paused) return;
        const before = visible(game);
        const { timeMs } = game;
        const changed = game.apply({ kind, cell: pick % game.position.tiles.length, timeMs });
        if (changed.length === 0 || game.outcome === 'won') return;
        game.apply({ kind: 'undo', timeMs });
        expect(visible(game)).toEqual(before);
      },
    ),
    { numRuns: 1000 },
  );
});
