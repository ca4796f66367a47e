import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutOf } from '../../test/boards.ts';
import { randomGames, randomGamesWithGuessRule } from '../../test/games.ts';
import { LEVELS } from '../core/board-size.ts';
import { dealLayout } from '../core/deal.ts';
import { GameState } from '../core/game-state.ts';
import { isOpenable } from '../core/position.ts';
import { seededRandom } from '../core/random.ts';
import { mineMover } from '../referee/guess-rule.ts';
import { recordOfLayout, Referee } from '../referee/referee.ts';
import { caveatsOf, packChallenge, parseChallenge, sealed } from './challenge.ts';

const pack = (record, name = 'Ann') =>
  packChallenge({ name, record, caveats: caveatsOf(record, false) });

function recordOf(layout, ...moves) {
  const log = moves.map((move, index) => {
    const [kind, cell] = move.split(' ');
    return { kind, ...(cell && { cell: +cell }), timeMs: index * 1000 };
  });
  return { ...recordOfLayout(layout), log };
}

const SMALL = layoutOf('.*..*.');
const WIN = recordOf(SMALL, 'open 0', 'mark 1', 'open 2', 'chord 2', 'open 5');

/** Plays on to a win, taking back a loss and any wrong flag on the way. */
function finished(begun) {
  const referee = new Referee(begun.record, mineMover(''));
  const { game } = referee;
  const act = (action) => referee.apply({ ...action, timeMs: game.timeMs + 700 });
  if (game.paused) act({ kind: 'resume' });
  if (game.outcome === 'lost' && game.canUndo) act({ kind: 'undo' });
  game.position.tiles.forEach((_, cell) => {
    if (game.over || new GameState(referee.recordToStore).layout.isMine[cell]) return;
    if (!isOpenable(game.position.tiles[cell])) act({ kind: 'mark', cell });
    if (!game.over) act({ kind: 'open', cell });
  });
  return new GameState(referee.recordToStore);
}

test('any win comes back as a win on its final layout, with its start and its exact time', () => {
  const begun = fc.oneof(randomGames, randomGamesWithGuessRule).filter((game) => game.started);
  const wins = begun.map(finished).filter(({ outcome }) => outcome === 'won');
  const comesBack = fc.property(wins, (game) => {
    const read = parseChallenge(pack(game.record));
    expect(read).toMatchObject({ name: 'Ann', timeMs: game.timeMs, start: game.safeStart });
    expect(read.layout.isMine).toEqual(game.layout.isMine);
    expect(read.caveats).toEqual(caveatsOf(game.record, false));
  });
  fc.assert(comesBack, { seed: 1, numRuns: 200 });
});

test('it keeps only the moves that stood, and says what helped', () => {
  const moves = ['open 0', 'open 0', 'open 1', 'undo', 'pause', 'resume', 'open 2', 'open 3'];
  const { record, caveats } = parseChallenge(pack(recordOf(SMALL, ...moves, 'open 5')));
  expect(record.log).toEqual(
    [0, 2, 3, 5].map((cell, at) => ({ kind: 'open', cell, timeMs: [0, 6000, 7000, 8000][at] })),
  );
  expect(caveats).toEqual(['aided', 'paused']);
  expect(parseChallenge(pack(WIN))).toMatchObject({ caveats: [], record: { log: WIN.log } });
});

test.each([
  ['an even pace', (move) => move * 250],
  ['as many long waits as can be', (move) => Math.min(move, 239) * 1_000_000],
  ['years', (move) => move * 700_000_000],
])(
  '400 moves of Expert with the longest name leave 200 characters for the address: %s',
  (_, timeOf) => {
    const layout = dealLayout(LEVELS.Expert, 'opening', 0, seededRandom('long'));
    const game = new GameState(recordOfLayout(layout));
    const opens = [...layout.isMine.keys()].filter(
      (cell) =>
        !layout.isMine[cell] && !game.over && game.apply({ kind: 'open', cell, timeMs: 0 }).length,
    );
    const marks = Array(400 - opens.length).fill(`mark ${layout.isMine.lastIndexOf(1)}`);
    const { log, ...rest } = recordOf(layout, ...marks, ...opens.map((cell) => `open ${cell}`));
    const record = { ...rest, log: log.map((entry, move) => ({ ...entry, timeMs: timeOf(move) })) };
    const text = pack(record, '語'.repeat(60));
    expect(`#/challenge/${text}`.length).toBeLessThan(1800);
    expect(parseChallenge(text).record.log).toHaveLength(400);
  },
);

test('a game too long for a link gives none', () => {
  const marks = Array(6000).fill('mark 1');
  expect(pack(recordOf(SMALL, ...marks, 'open 0', 'open 2', 'open 3', 'open 5'))).toBeUndefined();
});

test('any cut or changed character is noticed, but not what a sentence adds', () => {
  const text = pack(WIN);
  for (let at = 0; at < text.length; at++) {
    const changed = text.slice(0, at) + (text[at] === 'a' ? 'b' : 'a') + text.slice(at + 1);
    for (const damaged of [text.slice(0, at), changed])
      expect(() => parseChallenge(damaged)).toThrow('cut short or changed');
  }
  for (const tail of ['.', ')!', '_', '。你好'])
    expect(parseChallenge(text + tail).text).toBe(text);
});

test('a link that is sound but holds no win, or is of a later version, says so', () => {
  for (const moves of [['open 0'], ['open 0', 'open 1']])
    expect(() => parseChallenge(pack(recordOf(SMALL, ...moves)))).toThrow('not hold a won game');
  expect(() => parseChallenge(sealed('2AAAA'))).toThrow('newer Surefoot');
});

test('a name cannot turn the text around it, or run on', () => {
  expect(parseChallenge(pack(WIN, '\u202EAnn\nBo')).name).toBe('Ann Bo');
  expect(() => parseChallenge(pack(WIN, 'x'.repeat(61)))).toThrow('not hold a won game');
});

test('a link that was sent once still opens, and is written the same', () => {
  const [, text] = readFileSync('test/samples/challenge-1.txt', 'utf8')
    .trim()
    .split('#/challenge/');
  const read = parseChallenge(text);
  expect(read).toMatchObject({
    name: 'Ann',
    timeMs: 4000,
    start: 0,
    caveats: [],
    record: { log: WIN.log },
  });
  expect(read.layout.isMine).toEqual(SMALL.isMine);
  expect(pack(WIN)).toBe(text);
});
