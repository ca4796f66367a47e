import { describe, expect, test } from 'vitest';
import { layoutOf, pictureOf } from '../../test/boards.ts';
import { latticeGame } from '../../test/tangles.ts';
import { LEVELS } from '../core/board-size.ts';
import { dealLayout } from '../core/deal.ts';
import { finalLayout, GameState } from '../core/game-state.ts';
import { area, cellAt, pointOf } from '../core/grid.ts';
import { adjacentMines, layoutFromCells, mineCells } from '../core/layout.ts';
import { cellsOpenedBy } from '../core/move.ts';
import { isOpen } from '../core/position.ts';
import { seededRandom } from '../core/random.ts';
import { reviewGame } from '../review/review.ts';
import { findOdds } from '../solver/odds.ts';
import { mineMover } from './guess-rule.ts';
import { recordOfLayout, Referee } from './referee.ts';

/** Plays moves such as `'open 2,0'`. */
function played(layout, guesses, moves = [], seed = 'seed') {
  const referee = new Referee(recordOfLayout(layout, 'open', guesses), mineMover(seed));
  for (const move of moves) {
    const [kind, x, y] = move.split(/[ ,]/);
    referee.apply({ kind, ...(x && { cell: y * layout.width + +x }), timeMs: 0 });
  }
  return referee;
}

const minesOf = (referee) => mineCells(finalLayout(referee.recordToStore)).join();
const fits = (layout, { tiles }) => {
  const numbers = adjacentMines(layout);
  return tiles.every(
    (tile, cell) => !isOpen(tile) || (!layout.isMine[cell] && numbers[cell] === tile),
  );
};

test.each(['fair', 'strict'])(
  'whoever never passes over a safe cell wins every %s game',
  (rule) => {
    const sizes = [{ width: 6, height: 5, mines: 12 }, LEVELS.Easy, LEVELS.Expert];
    let moves = 0;
    for (let index = 0; index < 24; index++) {
      const random = seededRandom(`win ${index}`);
      const size = sizes[index < 4 ? 2 : index % 2];
      const referee = played(dealLayout(size, 'safe', 0, random), rule, [], String(index));
      const { game } = referee;
      while (!game.over) {
        const { risks } = findOdds(game.position);
        const safe = [...risks.keys()].filter((cell) => risks[cell] === 0);
        const any = [...risks.keys()].filter((cell) => risks[cell] < 1);
        for (const cell of safe.length > 0 ? safe : [any[random(any.length)]]) {
          if (!game.over) referee.apply({ kind: 'open', cell, timeMs: 0 });
        }
      }
      expect(game.outcome).toBe('won');
      expect(fits(finalLayout(referee.recordToStore), game.position)).toBe(true);
      expect(reviewGame(referee.recordToStore).moves.filter(({ mistake }) => mistake)).toEqual([]);
      moves += game.log.filter(({ moved }) => moved).length;
    }
    expect(moves).toBeGreaterThan(20);
  },
);

test.each(['fair', 'strict'])('in random %s play the rule and the review agree', (rule) => {
  const size = { width: 5, height: 4, mines: 5 };
  const seen = new Set();
  for (let index = 0; index < 80; index++) {
    const random = seededRandom(`random ${index}`);
    const referee = played(dealLayout(size, 'safe', 0, random), rule, [], String(index));
    const { game } = referee;
    const before = [];
    for (let turn = 0; turn < 120 && game.outcome !== 'won'; turn++) {
      const kind = ['open', 'mark', 'chord', 'chord', 'chord'][random(5)];
      const move = { kind, cell: random(area(size)), timeMs: 0 };
      const opened = cellsOpenedBy(game.position, move);
      if (kind === 'mark') referee.apply(move);
      if (opened.length === 0) continue;
      const layout = finalLayout(referee.recordToStore);
      before[game.log.length] = opened.some((cell) => layout.isMine[cell]);
      referee.apply(move);
      expect(fits(finalLayout(referee.recordToStore), game.position)).toBe(true);
      if (!game.over || !game.canUndo) continue;
      referee.apply({ kind: 'undo', timeMs: 0 });
      expect(minesOf(referee)).toBe(mineCells(layout).join());
    }
    for (const move of reviewGame(referee.recordToStore).moves) {
      const wasMine = before[move.index];
      const isExcused = move.verdict === 'forced-guess' || move.unavoidable;
      const isPunished = rule === 'strict' && move.verdict === 'needless-guess' && !isExcused;
      expect(move.hitMine).toBe(isPunished || (wasMine && !isExcused));
      expect(move.movedMines ?? false).toBe(move.hitMine !== wasMine);
      expect([move.forgiven ?? false, move.punished ?? false]).toEqual([isExcused, isPunished]);
      expect(move.forgiven && move.mistake).toBeFalsy();
      if (move.movedMines) seen.add(`${move.kind} ${move.hitMine}`);
    }
  }
  expect(seen.size).toBe(rule === 'strict' ? 4 : 2);
});

test('a sealed 50/50 is forgiven while a safe cell waits, and a certain mine never is', () => {
  // The 2s leave one mine in the first column. The mine count clears the last.
  const layout = layoutOf('*...*.', '....*.');
  const after = (move) => played(layout, 'strict', ['open 2,0', move]);
  expect(pictureOf(after('open 0,0').game.position)).toEqual(['1102##', '#102##']);
  expect(reviewGame(after('open 0,0').recordToStore).moves[1]).toMatchObject({
    ...{ verdict: 'needless-guess', unavoidable: true },
    ...{ forgiven: true, movedMines: true, mistake: false },
  });
  expect(after('open 4,0').game.outcome).toBe('lost');
});

test('the seed decides where the mines go', () => {
  const layout = dealLayout(LEVELS.Easy, 'safe', 0, seededRandom('deal'));
  const [x, y] = pointOf(layout, mineCells(layout)[0]);
  const [one, same, other] = ['a', 'a', 'b'].map((seed) =>
    minesOf(played(layout, 'fair', [`open ${x},${y}`], seed)),
  );
  expect(one).toBe(same);
  expect(one).not.toBe(other);
});

describe('past the budget', () => {
  function strictAfter(record, cell) {
    const header = { ...record.header, guesses: 'strict' };
    const referee = new Referee({ ...record, header }, mineMover(''));
    referee.apply({ kind: 'open', cell, timeMs: referee.game.timeMs });
    return referee.game;
  }

  test('no guess is punished', () => {
    const { record, position } = latticeGame(135, 135);
    const { risks, exact } = findOdds(position, 0);
    expect([exact, risks.includes(0)]).toEqual([false, true]);
    const lucky = risks.findIndex((risk, cell) => risk > 0 && !record.layout.isMine[cell]);
    expect(strictAfter(record, lucky).outcome).toBe('unfinished');
  });

  test('a guess is forgiven by moving the mines near it', () => {
    // A lattice of 4s, far too wide to sweep, and two columns that touch none of them.
    const grid = { width: 135, height: 133 };
    const cellsAt = (parity) =>
      [...Array(area(grid)).keys()].filter((cell) =>
        pointOf(grid, cell).every((at) => at % 2 === parity),
      );
    const numbers = cellsAt(1).filter((cell) => cell % grid.width < 133);
    const log = numbers.map((cell) => ({ kind: 'open', cell, timeMs: 0 }));
    const record = { ...recordOfLayout(layoutFromCells(grid, cellsAt(0))), log };
    const game = strictAfter(record, cellAt(grid, [60, 60]));
    expect(game.outcome).toBe('unfinished');
    expect(game.log.at(-1).moved.length).toBeLessThan(200);
  });
});

test('on a vast board few mines move', () => {
  const layout = dealLayout({ width: 120, height: 120, mines: 3000 }, 'safe', 0, seededRandom(''));
  const { game } = played(layout, 'fair', [`open ${pointOf(layout, mineCells(layout)[0])}`]);
  expect([game.outcome, game.log[0].moved.length]).toEqual(['unfinished', 2]);
});

describe('redrawn layouts are even, by chi-square', () => {
  // The two numbers share cells, so they take two mines or three, and the rest lie elsewhere.
  const forced = [layoutOf('*..*.', '.*...', '....*'), ['open 1,0', 'open 3,1']];
  // The 0 is fenced in by a flag, which leaves a safe cell to pass over.
  const needless = [layoutOf('..*..', '....*', '*..*.'), ['mark 0,1', 'open 0,0', 'open 3,1']];
  const flags = (...cells) => cells.map((cell) => `mark ${cell}`);

  test.each([
    ['a forgiven open', 'fair', forced, ['open 0,0']],
    ['a forgiven chord', 'fair', forced, [...flags('2,0', '4,1'), 'chord 3,1']],
    ['a punished open', 'strict', needless, ['open 4,0']],
    ['a punished chord', 'strict', needless, [...flags('2,0', '4,1', '3,2'), 'chord 3,1']],
  ])('%s', (_, rule, [layout, start], moves) => {
    const lead = [...start, ...moves.slice(0, -1)];
    const record = played(layout, 'classic', lead).recordToStore;
    const { position } = new GameState(record);
    const move = played(layout, 'classic', [...lead, moves.at(-1)]).game.log.at(-1);
    const opened = cellsOpenedBy(position, move);
    const counts = new Map(
      choices(area(layout), layout.mines)
        .filter((mines) => fits(layoutFromCells(layout, mines), position))
        .filter((mines) => mines.some((mine) => opened.includes(mine)) === (rule === 'strict'))
        .map((mines) => [mines.join(), 0]),
    );
    expect(counts.size).toBeGreaterThan(5);

    const EACH = 25;
    const header = { ...record.header, guesses: rule };
    for (let seed = 0; seed < EACH * counts.size; seed++) {
      const referee = new Referee({ ...record, header }, mineMover(String(seed)));
      referee.apply(move);
      const mines = minesOf(referee);
      counts.set(mines, counts.get(mines) + 1);
    }
    const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - EACH) ** 2 / EACH, 0);
    const freedom = counts.size - 1;
    expect(chiSquare).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
  });
});

/** Each way to choose `count` of the numbers below `bound`, in ascending order. */
function choices(bound, count) {
  if (count === 0) return [[]];
  return Array.from({ length: bound }, (_, last) =>
    choices(last, count - 1).map((earlier) => [...earlier, last]),
  ).flat();
}
