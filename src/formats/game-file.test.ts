import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { randomGames, randomTracks } from '../../test/games.ts';
import { InputError } from '../core/input-error.ts';
import { makeGameFile, parseGameFile } from './game-file.ts';

const { record } = gameOf(layoutOf('..*.', '....'), ['open 0,0', 'mark 2,0']);
const text = makeGameFile({ record, elapsedMs: 2500 });
const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });

test('any game comes back whole', () => {
  fc.assert(
    fc.property(randomGames, randomTracks, fc.string(), (game, track, player) => {
      const elapsedMs = game.over ? undefined : game.timeMs + 70;
      const recording = { record: game.record, player, track, elapsedMs };
      expect(parseGameFile(makeGameFile(recording))).toEqual({
        ...recording,
        track: track.length > 0 ? track : undefined,
      });
    }),
  );
});

test('cells are written as [x, y]', () => {
  expect(JSON.parse(text).log).toEqual([
    [0, 'open', [0, 0]],
    [1000, 'mark', [2, 0]],
  ]);
});

test.each([
  [1, {}, []],
  [1, {}, [{ kind: 'aid', aid: 'watch', timeMs: 1000 }]],
  [2, { guesses: 'fair' }, []],
  [2, {}, [{ kind: 'aid', aid: 'flags', timeMs: 1000 }]],
  [2, {}, [{ kind: 'setup', timeMs: 1000 }]],
])('version %i holds a game with %j and %j', (version, fields, entries) => {
  const header = { ...record.header, ...fields };
  const changed = { ...record, header, log: [...record.log, ...entries] };
  const file = makeGameFile({ record: changed });
  expect(JSON.parse(file).version).toBe(version);
  expect(parseGameFile(file).record).toEqual(changed);
});

test.each([
  ['', /empty/],
  ['GIF89a', /not a Surefoot file/],
  [text.slice(0, -20), /cut short/],
  [text.slice(0, 10), /does not parse at character 10/],
  ['{"name": "left-pad"}', /not a Surefoot game/],
  ['null', /not a Surefoot game/],
  [edited({ version: 3 }), /newer Surefoot.*version 3/],
  [edited({ log: undefined }), /"log" is missing/],
  [edited({ log: [[0, 'dance']] }), /"log.0"/],
  [edited({ layout: '$$' }), /"layout"/],
  [edited({ layout: undefined }), /no layout/],
  [edited({ layout: undefined, log: [], origin: 'known' }), /layout is missing/],
  [edited({ width: 900000 }), /width must be .* 1 to 1000/],
  [edited({ mines: 2 }), /does not match/],
  [edited({ outcome: 'won' }), /says that the game is "won", but .* "unfinished"/],
  [edited({ timeMs: 5 }), /time of 5 ms/],
  [edited({ log: [[0, 'open', [4, 0]]] }), /not on the board/],
  [edited({ track: 'gA' }), /track is damaged/],
])('refuses bad file %#', (bad, message) => {
  expect(() => parseGameFile(bad)).toThrow(InputError);
  expect(() => parseGameFile(bad)).toThrow(message);
});
