import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { summarizeGame } from './summary.ts';
import { makePage, parsePage } from '../web/data/storage/summary-pages.ts';
import { statisticsOf } from './statistics.ts';

const layout = layoutOf('.*..');
const summaryOf = (...moves) => summarizeGame({ game: gameOf(layout, moves) }, 'guest');
const quickWin = summaryOf('open 0,0', 'open 3,0');
const slowWin = summaryOf('open 0,0', 'mark 1,0', 'pause', 'resume', 'open 3,0');
const abandoned = summaryOf('open 0,0', 'abandon');
const practiceLoss = summaryOf('open 0,0', { kind: 'aid', aid: 'hint' }, 'open 1,0');
const luckyWin = summarizeGame({ game: gameOf(layoutOf('*...'), ['open 3,0']) }, 'guest');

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
    currentStreak: 1,
    medianMs: 2500,
  });
  expect(statisticsOf(games.slice(0, 4)).currentStreak).toBe(3);
});

test('a win by the first click counts, but sets no time', () => {
  expect(statisticsOf([luckyWin])).toMatchObject({ won: 1, medianMs: undefined });
});
