import { expect, it } from 'vitest';
import { bestMove, dealLayout, Game, GameFile, InputError, Tile } from '../index.ts';

const layout = { width: 4, height: 1, mines: 1, mineCells: [[2, 0]] };

it('shows no mine in its position', () => {
  const tiles = new Uint8Array(4).fill(Tile.hidden);
  expect(new Game(layout).position).toEqual({ width: 4, height: 1, mines: 1, tiles });
});

it('forgives a guess under a guess rule, and keeps the final layout', () => {
  const game = new Game(layout, { guesses: 'fair', seed: 'any text' });
  game.open([2, 0]);
  const file = GameFile.read(GameFile.of(game).write('surefoot').bytes);
  expect(file.summary.outcome).not.toBe('lost');
  expect(file.layout.mineCells).not.toEqual(layout.mineCells);
  expect(file.review().moves).toMatchObject([
    { verdict: 'forced-guess', forgiven: true, movedMines: true, mistake: false },
  ]);
  expect(GameFile.read(file.write('evf').bytes).summary).toMatchObject({
    ...{ id: file.summary.id, guesses: 'fair', origin: 'known' },
    ...{ bbbv: file.summary.bbbv, mineCells: file.layout.mineCells },
  });
  expect(() => new Game(layout, { guesses: 'kind' })).toThrow(
    /classic, fair or strict|classic, fair, strict/,
  );
  expect(() => new Game(layout, { guesses: 'fair', seed: 5 })).toThrow(InputError);
});

it('refuses a cell off the board and a layout that contradicts itself', () => {
  expect(() => new Game(layout).open([4, 0])).toThrow(InputError);
  expect(() => new Game(layout).open([0.5, 0])).toThrow(InputError);
  expect(() => new Game({ ...layout, mines: 2 })).toThrow('has 2 mines but lists 1');
  expect(
    () =>
      new Game({
        ...layout,
        mines: 2,
        mineCells: [
          [2, 0],
          [2, 0],
        ],
      }),
  ).toThrow('listed twice');
});

it('keeps a log that can be reviewed', () => {
  const game = new Game(layout);
  game.open([0, 0]);
  const before = GameFile.of(game);
  game.open([2, 0]);
  game.open([3, 0]);
  expect(before.summary).toMatchObject({ format: 'surefoot', outcome: 'unfinished', clicks: 1 });
  expect(GameFile.of(game).review()).toMatchObject({
    outcome: 'lost',
    moves: [{ verdict: 'safe' }, { cell: [2, 0], verdict: 'blunder' }],
  });
});

it('times its moves from the first open, and never backward', () => {
  let now = 500;
  const game = new Game({ ...layout, width: 6 }, { clock: () => now });
  game.mark([2, 0]);
  for (const [time, x] of [
    [1000, 1],
    [1250.4, 3],
    [900, 0],
    [3000, 5],
  ]) {
    now = time;
    game.open([x, 0]);
  }
  const { moves } = GameFile.of(game).review();
  expect(moves.map(({ timeMs }) => timeMs)).toEqual([0, 250, 250, 2000]);
});

it.each(['surefoot', 'rawvf', 'evf'])('is written as %s, and read back the same', (format) => {
  for (const stepMs of [0, 130]) {
    let now = 0;
    const dealt = dealLayout('9x9x10', { seed: 'tea', deal: 'no-guess' });
    const game = new Game(dealt, { questionMarks: true, clock: () => (now += stepMs) });
    game.mark(dealt.mineCells[0]);
    game.open(dealt.start);
    while (game.outcome === 'unfinished') game.open(bestMove(game.position));
    const file = GameFile.of(game);
    const { id, outcome, timeMs, clicks } = file.summary;
    const read = GameFile.read(file.write(format).bytes);
    expect(read.summary).toMatchObject({ id, outcome, timeMs, clicks });
    expect(read.position).toEqual(game.position);
  }
});
