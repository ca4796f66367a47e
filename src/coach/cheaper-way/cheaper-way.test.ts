import { expect, it } from 'vitest';
import { gameOf, layoutOf } from '../../../test/boards.ts';
import { fewestClicks } from '../../../test/fewest-clicks.ts';
import { parseBoardSize } from '../../core/board-size.ts';
import { dealLayout } from '../../core/deal.ts';
import { seededRandom } from '../../core/random.ts';
import { surveyLayout } from '../../core/survey.ts';
import { countZini } from '../../core/zini.ts';
import { findCheaperWay } from './cheaper-way.ts';

const deal = (board, seed) =>
  dealLayout(parseBoardSize(board), 'safe', 0, seededRandom(String(seed)));

/** Plays the cheaper way on from where a game stands. Each move must count, and the last must win. */
function finish(game, start) {
  const { position, header, timeMs } = game;
  const way = findCheaperWay(game.record.layout, { position, winRule: header.winRule, start });
  for (const move of way) expect(game.apply({ ...move, timeMs })).not.toHaveLength(0);
  expect(game.outcome).toBe('won');
  return way;
}

it.each(['1x1x0', '8x1x2', '4x2x1', '3x3x1', '4x3x2', '5x3x2', '5x3x3', '4x4x3'])(
  'is as short as brute force on %s',
  (board) => {
    for (let seed = 0; seed < 12; seed++) {
      const game = gameOf(deal(board, seed));
      const fewest = fewestClicks(game.record.layout, game.position.tiles);
      expect(finish(game)).toHaveLength(fewest);
    }
  },
);

it.each(['open', 'flags'])('is as short from careless play, under the %s rule', (winRule) => {
  const random = seededRandom(winRule);
  for (let seed = 0; seed < 80; seed++) {
    const layout = deal(['4x2x1', '3x3x2', '4x3x1', '4x3x2', '6x2x3'][seed % 5], seed);
    const game = gameOf(layout, [{ kind: 'questions', on: seed % 2 === 0 }], { winRule });
    for (let moves = random(9); moves > 0 && !game.over; moves--) {
      const cell = random(layout.isMine.length);
      const kind = layout.isMine[cell] || random(3) > 0 ? 'mark' : 'open';
      game.apply({ kind, cell, timeMs: 0 });
    }
    const fewest = fewestClicks(layout, game.position.tiles, winRule);
    expect(finish(game)).toHaveLength(fewest);
  }
});

it('chords a zero whose flood was held back by flags', () => {
  const flags = ['mark 1,0', 'mark 1,1', 'mark 1,2'];
  const game = gameOf(layoutOf('..*', '...', '..*'), [...flags, 'open 0,0', ...flags]);
  expect(finish(game)).toEqual([{ kind: 'chord', cell: 3 }, expect.anything()]);
});

it('opens the start first, though another cell would be cheaper', () => {
  const layout = layoutOf('....', '...*');
  expect(finish(gameOf(layout))).toHaveLength(2);
  expect(finish(gameOf(layout), 2).map(({ cell }) => cell)).toEqual([2, 0, 3]);
});

it.each(['9x9x10', '9x9x50', '40x1x9', '120x120x700'])('never loses to ZiNi on %s', (board) => {
  const layout = deal(board, 'ZiNi');
  expect(finish(gameOf(layout)).length).toBeLessThanOrEqual(countZini(surveyLayout(layout)));
});

// The best that far longer searches found.
it('saves clicks on Expert', () => {
  const ways = [0, 1].map((seed) => finish(gameOf(deal('30x16x99', `tune${seed}`))));
  expect(ways.map(({ length }) => length)).toEqual([111, 124]);
});

it('gives the same moves every time', () => {
  const layout = deal('9x9x16', 'twice');
  expect(findCheaperWay(layout)).toEqual(findCheaperWay(layout));
});
