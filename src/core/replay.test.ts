import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, layoutOf, pictureOf } from '../../test/boards.ts';
import { randomGames } from '../../test/games.ts';
import { GameState } from './game-state.ts';
import { measure } from './metrics.ts';
import { Replay } from './replay.ts';

const { record } = gameOf(layoutOf('..*.*.'), ['open 0,0', 'pause', 'resume', 'open 3,0']);

test('any series of seeks shows what playing that far shows', () => {
  fc.assert(
    fc.property(randomGames, fc.array(fc.nat(45)), ({ record }, indices) => {
      const replay = new Replay({ record });
      for (const index of indices) {
        const before = Array.from(replay.position.tiles);
        const changed = replay.seek(index);
        const game = new GameState({ ...record, log: record.log.slice(0, index) });
        const { position, outcome, minesLeft } = game;
        expect(replay).toMatchObject({ position, outcome, minesLeft });
        expect(replay.metrics).toMatchObject(measure(game));
        const differing = [...before.keys()].filter((at) => before[at] !== position.tiles[at]);
        expect(changed).toEqual(expect.arrayContaining(differing));
      }
    }),
  );
});

test('between entries the clock, the speed and the pointer go on', () => {
  const track = [0, 400, 900].map((timeMs) => ({ timeMs, x: timeMs / 10, y: 8, buttons: 0 }));
  const replay = new Replay({ record, track, elapsedMs: 5000 });
  replay.seekTime(500);
  expect(pictureOf(replay.position)).toEqual(['01####']);
  expect(replay).toMatchObject({ index: 1, pointer: { x: 40 }, metrics: { bbbvPerSecond: 2 } });
  replay.seekTime(9999);
  expect(replay).toMatchObject({ index: 4, timeMs: 5000, durationMs: 5000 });
});

test('a step passes over what is not a move, and stops at each end', () => {
  const replay = new Replay({ record });
  const indices = [1, 1, 1, -1, -1, -1].map((direction) => {
    replay.step(direction);
    return replay.index;
  });
  expect(indices).toEqual([1, 4, 4, 1, 0, 0]);
});
