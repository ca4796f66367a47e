import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { summarizeGame } from './summary.ts';
import { makePage, parsePage } from '../web/data/storage/summary-pages.ts';
import { histogram, statisticsOf } from './statistics.ts';

const layout = layoutOf('.*..');
const summaryOf = (...moves) => summarizeGame(gameOf(layout, moves), 'guest');
const quickWin = summaryOf('open 0,0', 'open 3,0');
const slowWin = summaryOf('open 0,0', 'mark 1,0', 'pause', 'resume', 'open 3,0');
const abandoned = summaryOf('open 0,0', 'abandon');
const practiceLoss = summaryOf('open 0,0', { kind: 'aid', aid: 'hint' }, 'open 1,0');
const luckyWin = summarizeGame(gameOf(layoutOf('*...'), ['open 3,0']), 'guest');

test('a summary carries the marks, and survives its page', () => {
  expect(quickWin).toMatchObject({ paused: false, noFlags: true, oneClick: false });
  expect(slowWin).toMatchObject({ paused: true, noFlags: false, ranked: true });
  expect(parsePage(makePage([quickWin, luckyWin]))).toEqual([quickWin, luckyWin]);
});

test('abandoning ends a streak, and practice does not', () => {
  const games = [quickWin, practiceLoss, slowWin, quickWin, abandoned, slowWin];
  expect(statisticsOf(games)).toMatchObject({
    played: 5,
    won: 4,
    winRate: 0.8,
    bestStreak: 3,
    currentStreak: 1,
    bestMs: 1000,
    medianMs: 2500,
  });
});

test('a win by the first click counts, but sets no time', () => {
  expect(statisticsOf([luckyWin])).toMatchObject({ won: 1, bestMs: undefined });
});

test('a histogram counts every value once, in few bins', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1e7), { minLength: 1 }), (times) => {
      const { counts } = histogram(times.map((ms) => ms / 1000));
      expect(counts.reduce((sum, count) => sum + count)).toBe(times.length);
      expect(counts.length).toBeLessThanOrEqual(18);
    }),
  );
});
