import { describe, expect, test } from 'vitest';
import { LESSON_IDS } from './course.ts';
import { nextUp } from './next-up.ts';
import { FIRST_RATING, isProvisional, ratingAfter, ratingOf } from './rating.ts';
import { bestRush, themeRecords } from './record.ts';
import { afterAnswer, isOver, RUSH_MS, startRush } from './rush.ts';
import { dueThemes } from './schedule.ts';

const DAY = 86_400_000;
const tried = (theme, solved, at = 0, rating) => ({ kind: 'puzzle', theme, solved, at, rating });
const learnt = (lesson) => ({ kind: 'lesson', lesson, at: 0 });

describe('the rating', () => {
  test('settles near the level at which a player solves half', () => {
    let rating = FIRST_RATING;
    for (let turn = 0; turn < 60; turn++) {
      const puzzle = rating.value + (turn % 2 ? 100 : -100);
      rating = ratingAfter(rating, puzzle, puzzle < 1600);
    }
    expect(Math.abs(rating.value - 1600)).toBeLessThan(150);
    expect([isProvisional(FIRST_RATING), isProvisional(rating)]).toEqual([true, false]);
  });

  test('counts only rated puzzles', () => {
    expect(ratingOf([tried('1-1', false), learnt('rules')])).toEqual(FIRST_RATING);
    expect(ratingOf([tried('1-1', false, 0, 900)]).value).toBeLessThan(FIRST_RATING.value);
  });
});

describe('the schedule', () => {
  test('widens with each success, and ends', () => {
    const log = [tried('1-2', false)];
    let at = DAY;
    for (const days of [1, 3, 7, 21]) {
      log.push(tried('1-2', true, at));
      at += days * DAY;
      expect([dueThemes(log, at - 1), dueThemes(log, at)]).toEqual([[], ['1-2']]);
    }
    expect(dueThemes([...log, tried('1-2', true, at)], Infinity)).toEqual([]);
  });

  test('ignores a success straight after the miss, and puts the longest overdue first', () => {
    const log = [
      tried('hole', true),
      tried('1-2', false),
      tried('1-1', false, 5),
      tried('1-2', true, 9),
    ];
    expect(dueThemes(log, DAY / 2)).toEqual(['1-2', '1-1']);
  });
});

describe('what to do next', () => {
  const next = (evidence) => nextUp({ log: [], losses: [], hasWon: true, now: DAY, ...evidence });
  const losses = [['1-2', '1-2', '1-2'], ['hole'], ['hole', '1-1'], []].map((missed) => ({
    missed,
    finishedAt: 10,
  }));

  test('is the rules for a newcomer, and the patterns for whoever has won', () => {
    expect(next({ hasWon: false, losses })).toEqual({ kind: 'lesson', lesson: 'rules' });
    expect(next({})).toEqual({ kind: 'lesson', lesson: '1-1' });
  });

  test('follows a skip ahead, goes back for what was skipped, and ends in puzzles', () => {
    expect(next({ log: [learnt('hole')] }).lesson).toBe('deep-hole');
    expect(next({ log: [learnt(LESSON_IDS.at(-1))] }).lesson).toBe('1-1');
    expect(next({ log: LESSON_IDS.map(learnt) })).toEqual({ kind: 'puzzles' });
  });

  test('is the theme missed in most losses, until it has been drilled since', () => {
    const drill = (at) => Array.from({ length: 5 }, () => tried('hole', true, at));
    const weakness = { kind: 'weakness', theme: 'hole', count: 2, losses: 4 };
    expect(next({ losses, log: drill(9) })).toEqual(weakness);
    expect(next({ losses, log: drill(11) }).kind).toBe('lesson');
  });

  test('is a theme that is due, unless it is of a later release', () => {
    const log = [tried('unheard-of', false), tried('relay', false)];
    expect(next({ log })).toEqual({ kind: 'due', theme: 'relay' });
  });
});

test('a theme’s record sets the last ten against those before', () => {
  const log = Array.from({ length: 14 }, (_, at) => tried('1-1', at === 0 || at > 5, at));
  expect(themeRecords(log).get('1-1')).toMatchObject({ tried: 14, earlier: 0.25, recent: 0.8 });
});

test('a rush ends at three misses or on time, and takes no answer after that', () => {
  const answered = (results) =>
    results.reduce((rush, solved) => afterAnswer(rush, {}, solved, 1), startRush('a', 0));
  expect(isOver(answered([false, true, false]), 2)).toBe(false);
  expect(answered([true, false, false, false, true]).score).toBe(1);
  expect(afterAnswer(answered([true]), {}, true, RUSH_MS).score).toBe(1);
  expect(bestRush([4, 9, 2].map((score) => ({ kind: 'rush', score })))).toBe(9);
});
