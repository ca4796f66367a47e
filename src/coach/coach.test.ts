import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { randomGames, randomTracks } from '../../test/games.ts';
import { GameState } from '../core/game-state.ts';
import { isMove } from '../core/record.ts';
import { inEnglish } from '../messages/english.ts';
import { coachGame } from './coach.ts';
import { clicksLost } from './lapses.ts';
import { slowestStretch } from './pace.ts';
import { roundedParts } from './time.ts';

/** It has no opening, so each of its safe cells is one unit of 3BV. */
const RINGS = layoutOf('......', '.*..*.', '......');

const coach = (layout, moves, header) =>
  coachGame({ record: gameOf(layout, moves, header).record });
const lapsesOf = (...game) =>
  coach(...game).lapses.map(({ kind, click, cost, saved }) => [kind, click.index, cost - saved]);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe('a click is wasted', () => {
  const row = layoutOf('.*.*.');

  test('if it changes nothing, takes a flag off, or plants one that no chord uses', () => {
    const moves = ['open 0,0', 'chord 0,0', 'open', 'mark 1,0', 'mark 1,0', 'mark 3,0'];
    expect(lapsesOf(row, [...moves, 'open 2,0', 'open 4,0'])).toEqual([
      ['no-change', 1, 1],
      ['no-change', 2, 1],
      ['unused-flag', 3, 1],
      ['unflag', 4, 1],
      ['unused-flag', 5, 1],
    ]);
  });

  test('not if it is a flag that won the game', () => {
    expect(lapsesOf(row, ['open 0,0', 'mark 1,0', 'mark 3,0'], { winRule: 'flags' })).toEqual([]);
  });

  test('not if it is a flag whose chord a loss cut short', () => {
    const moves = ['open 0,0', 'mark 1,1', 'mark 2,2', 'open 4,1'];
    expect(lapsesOf(RINGS, moves)).toEqual([['unused-flag', 2, 1]]);
  });

  test('not if it only set the position up', () => {
    const { lapses, time } = coach(row, ['open 0,0', 'open 0,0', 'setup', 'open 2,0', 'open 4,0']);
    expect(lapses).toEqual([]);
    expect(time).toMatchObject({ setupMs: 2000, unsplitMs: 2000 });
  });
});

describe('a trade', () => {
  const rest = [...RINGS.isMine.keys()].filter((cell) => !RINGS.isMine[cell]);
  /** Plays the moves, then opens what is left. */
  function tradesIn(...moves) {
    const { position } = gameOf(RINGS, moves);
    const opens = rest.filter((cell) => position.tiles[cell] === 9);
    return lapsesOf(RINGS, [...moves, ...opens.map((cell) => ({ kind: 'open', cell }))]);
  }

  test('is fair if it saves as much as it costs', () => {
    expect(tradesIn('open 0,0', 'mark 1,1', 'chord 0,0')).toEqual([]);
  });

  test('is poor if a flag and a chord open one cell', () => {
    expect(tradesIn('open 0,0', 'open 1,0', 'mark 1,1', 'chord 0,0')).toEqual([
      ['poor-trade', 3, 1],
    ]);
  });

  test('does not pay for a flag that another chord has earned', () => {
    expect(tradesIn('open 0,0', 'open 1,0', 'mark 1,1', 'chord 0,0', 'chord 0,1')).toEqual([]);
  });

  test('is laid on the flag if its chords together do not earn it', () => {
    const opens = ['open 0,0', 'open 1,0', 'open 0,2'];
    expect(tradesIn(...opens, 'mark 1,1', 'chord 0,0', 'chord 0,2')).toEqual([
      ['poor-trade', 3, 1],
    ]);
  });

  test('that was undone used no flag', () => {
    expect(tradesIn('open 0,0', 'mark 1,1', 'chord 0,0', 'undo')).toEqual([['unused-flag', 1, 1]]);
  });
});

describe('the slowest stretch', () => {
  const paceOf = (gaps) =>
    [0, ...gaps].map((_, solved) => ({ timeMs: sum(gaps.slice(0, solved)), solved }));
  const steady = (count, gapMs) => Array(count).fill(gapMs);
  const pace = paceOf([...steady(9, 100), 1100, 1100, ...steady(9, 100)]);

  test('is held against the best game, or this one’s average if that is faster', () => {
    const place = { fromMs: 900, toMs: 3100, solved: 2 };
    const [faster, slower] = [paceOf(steady(30, 100)), paceOf(steady(30, 900))];
    expect(slowestStretch(pace, faster)).toEqual({ ...place, lostMs: 2000 });
    expect(slowestStretch(pace, slower)).toEqual({ ...place, lostMs: 1800 });
    expect(slowestStretch(pace)).toEqual({ ...place, lostMs: 1800 });
  });

  test('is not found in a steady game, or one that solved nothing', () => {
    expect(slowestStretch(paceOf(steady(20, 100)))).toBeUndefined();
    expect(slowestStretch([0, 500].map((timeMs) => ({ timeMs, solved: 0 })))).toBeUndefined();
  });

  test('loses as much as any that solves a tenth of the game', () => {
    const gapLists = fc.array(fc.integer({ min: 1, max: 3000 }), { minLength: 1, size: 'medium' });
    fc.assert(
      fc.property(gapLists, (gaps) => {
        const most = Math.ceil(gaps.length / 10);
        const losses = gaps.flatMap((_, from) =>
          gaps
            .slice(from, from + most)
            .map((_, more, run) => sum(run.slice(0, more + 1)) - more - 1),
        );
        expect(slowestStretch(paceOf(gaps), paceOf([1]))?.lostMs ?? 0).toBe(Math.max(...losses));
      }),
    );
  });
});

describe('the findings', () => {
  test('are the three costliest, and blame a wasted click for half a second at most', () => {
    const idle = Array(4).fill('chord 0,0');
    const marks = ['mark 1,0', 'mark 1,0', 'mark 1,0', 'mark 3,0'];
    const { findings } = coach(layoutOf('.*.*.'), [
      'open 0,0',
      ...idle,
      ...marks,
      'open 2,0',
      'open 4,0',
    ]);
    expect(findings.map(({ message }) => inEnglish(message))).toEqual([
      'Slow from 0.0 to 9.0 s: about 6 s lost',
      '4 clicks changed nothing: about 2 s',
      '3 flags were never used: about 1.5 s',
    ]);
  });

  test('tell of a long way back, but not of one to new ground', () => {
    const layout = layoutOf('.*'.repeat(11));
    const columns = [0, 10, 20, 12, 2];
    const moves = columns.map((column) => `open ${column},0`);
    const track = columns.slice(1).flatMap((to, leg) =>
      Array.from({ length: 11 }, (_, step) => ({
        timeMs: 1000 * leg + 500 + 40 * step,
        x: 8 + 16 * (columns[leg] + ((to - columns[leg]) * step) / 10),
        y: 8,
        buttons: 0,
      })),
    );
    const returnsIn = (played) =>
      coachGame({ record: gameOf(layout, played).record, track }).findings.find(
        ({ kind }) => kind === 'doubling-back',
      );
    expect(returnsIn(moves)).toBeUndefined();
    expect(returnsIn(moves.with(4, 'mark 1,0'))).toMatchObject({
      costMs: 400,
      clicks: [{ index: 4 }],
    });
  });
});

test('in any game the time adds up, and no click is blamed twice', () => {
  fc.assert(
    fc.property(randomGames, randomTracks, fc.nat(200_000), (game, track, elapsedMs) => {
      const { time, lapses, findings } = coachGame({ record: game.record, track, elapsedMs });
      const timeMs = game.over ? game.timeMs : Math.max(game.timeMs, elapsedMs);
      expect(Object.values(time).every((ms) => Number.isInteger(ms) && ms >= 0)).toBe(true);
      expect(sum(Object.values(time))).toBe(timeMs);
      expect(sum(roundedParts(time).map(({ ms }) => ms))).toBe(Math.round(timeMs / 100) * 100);
      const blamed = lapses.flatMap(({ click, others }) => [click, ...others]);
      expect(new Set(blamed).size).toBe(blamed.length);
      expect(clicksLost(lapses)).toBeLessThanOrEqual(game.log.filter(isMove).length);
      expect(findings.length).toBeLessThanOrEqual(3);
    }),
  );
});

test('a game that has no mines yet can be coached', () => {
  const { header } = gameOf(RINGS).record;
  const { record } = new GameState({ header, log: [{ kind: 'mark', cell: 0, timeMs: 0 }] });
  expect(coachGame({ record }).findings).toEqual([]);
});
