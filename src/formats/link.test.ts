import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layoutOf } from '../../test/boards.ts';
import { randomGames } from '../../test/games.ts';
import { LEVELS } from '../core/board-size.ts';
import { InputError } from '../core/input-error.ts';
import { Tile } from '../core/position.ts';
import { makeLink, parseLink } from './link.ts';

it('reads a new game', () => {
  expect(parseLink('#new=30x16x99')).toEqual({ kind: 'new', size: LEVELS.Expert, deal: 'opening' });
  expect(parseLink('#deal=safe&new=30X16X99').deal).toBe('safe');
});

it.each([
  '#board=3x2:BA&start=0,1',
  '#board=3x2%3ABA&start=0%2C1',
  '#board=3X2:BA==&start=0,%201&',
])('reads %s', (link) => {
  expect(parseLink(link)).toEqual({ kind: 'board', layout: layoutOf('...', '..*'), start: 3 });
});

it('reads back a position, in which a flag is only a covered cell', () => {
  const position = { width: 2, height: 2, mines: 1, tiles: [1, Tile.flag, Tile.givenMine, 1] };
  const link = makeLink({ kind: 'position', position });
  expect(link).toBe('#position=2x2x1:1HF1');
  expect([...parseLink(link).position.tiles]).toEqual([1, Tile.hidden, Tile.givenMine, 1]);
});

it('reads back any board that it writes', () => {
  const layouts = randomGames.map((game) => game.record.layout).filter(Boolean);
  fc.assert(
    fc.property(layouts, (layout) => {
      const link = { kind: 'board', layout, start: layout.isMine.indexOf(0) };
      expect(parseLink(makeLink(link))).toEqual(link);
    }),
  );
});

it.each([
  ['#play', 'starts with #new=, #board= or #position='],
  ['#position=2x2x1:1HH', 'has 4 cells, but the link has 3'],
  ['#position=2x2x1:1H9H', 'not "9"'],
  ['#new=900000x900000x1', 'width must be a whole number from 1 to 1000'],
  ['#new=9x9x10&deal=easy', 'not "easy"'],
  ['#new=9x9x10&mode=1', 'takes new and deal, not "mode"'],
  ['#new=9x9x10&new=8x8x10', 'gives "new" twice'],
  ['#new=%', 'broken % escape'],
  ['#board=BA', 'is not a board'],
  ['#board=900000x900000:BA', 'width must be'],
  ['#board=9x9:AAAA', 'take 15 characters, but the link has 4. It may have been cut short.'],
  ['#board=3x2:B+', 'cannot hold the character "+"'],
  ['#board=3x2:AQ', 'outside the 3x2 board'],
  ['#board=3x2:AB', 'outside the board'],
  ['#board=3x2:_A', 'from 0 to 5, not 6'],
  ['#board=3x2:BA&start=3,0', '[3, 0] is not on the board'],
  ['#board=3x2:BA&start=2,1', 'is a mine'],
  ['#board=3x2:BA&start=top', '"top" is not a cell'],
])('refuses %s', (link, cause) => {
  expect(() => parseLink(link)).toThrow(InputError);
  expect(() => parseLink(link)).toThrow(cause);
});
