import { expect, test } from 'vitest';
import { gameOf, headerOf, layoutOf } from '../../test/boards.ts';
import { inEnglish } from '../messages/english.ts';
import { LEVELS } from './board-size.ts';
import { measureLayout, measureRecording, metricsAt } from './full-metrics.ts';
import { formatMetric } from './metric-table.ts';
import { Replay } from './replay.ts';
import { surveyLayout } from './survey.ts';

const layout = layoutOf('..*.*..', '..*.*..');
const metricsOf = (...moves) => measureRecording({ record: gameOf(layout, moves).record }).metrics;

test('a layout has openings, and islands between them', () => {
  expect(measureLayout(surveyLayout(layout))).toEqual({
    bbbv: 4,
    openings: 2,
    islands: 1,
    zini: 4,
  });
  expect(surveyLayout(layoutOf('.*.*.')).islands).toBe(3);
});

test('a won game has every ratio', () => {
  expect(metricsOf('open 0,0', 'open 0,0', 'open 3,0', 'open 3,1', 'open 6,0')).toMatchObject({
    timeMs: 4000,
    solvedBbbv: 4,
    clicks: 5,
    effectiveClicks: 4,
    bbbvPerSecond: 1,
    ioe: 0.8,
    correctness: 0.8,
    throughput: 1,
    rqp: 5,
    stnb: undefined,
  });
});

test('only the first flag on a true mine is effective, and a losing click is not', () => {
  const flags = ['mark 2,0', 'mark 2,0', 'mark 2,0', 'mark 3,0', 'mark'];
  expect(metricsOf('open 0,0', ...flags, 'chord 1,0', 'open 4,0')).toMatchObject({
    leftClicks: 2,
    rightClicks: 5,
    chordClicks: 1,
    effectiveClicks: 2,
  });
});

test('an opening is solved once all of its zeros are open', () => {
  expect(metricsOf('mark 0,1', 'open 0,0').solvedBbbv).toBe(0);
  expect(metricsOf('mark 1,1', 'open 0,0').solvedBbbv).toBe(1);
});

test('RQP of a game that is not won uses the time that it would have taken', () => {
  expect(metricsOf('open 0,0', 'open 2,0').rqp).toBe((4 * 5) / 4);
  expect(metricsOf('open 2,0').rqp).toBeUndefined();
});

test('STNB of 22 of 127 3BV in 10 seconds at Expert', () => {
  const progress = { size: LEVELS.Expert, counts: { solvedBbbv: 22 }, timeMs: 10_000, won: false };
  expect(metricsAt({ bbbv: 127 }, progress).stnb).toBeCloseTo(79.473, 3);
});

test('a game that is not dealt yet has clicks and nothing else', () => {
  const record = { header: headerOf(layout), log: [{ kind: 'mark', cell: 0, timeMs: 0 }] };
  expect(measureRecording({ record }).metrics).toMatchObject({ bbbv: 0, zini: 0, clicks: 1 });
});

test('a metric is written in its own way, or as a dash', () => {
  expect(inEnglish(formatMetric('timeMs', 3070))).toBe('3.070 s');
  expect(inEnglish(formatMetric('ioe', 1.4))).toBe('140%');
  expect(inEnglish(formatMetric('stnb', undefined))).toBe('–');
});

test('the rates of clicks count the wasted ones apart, and a lost game is estimated to its end', () => {
  expect(metricsOf('open 0,0', 'open 0,0', 'open 3,0', 'open 2,0')).toMatchObject({
    timeMs: 3000,
    estimatedTimeMs: 6000,
    clicksPerSecond: 4 / 3,
    effectiveClicksPerSecond: 2 / 3,
    ziniEfficiency: undefined,
    path: undefined,
  });
  expect(metricsOf('open 0,0', 'open 0,0', 'open 3,0', 'open 3,1', 'open 6,0')).toMatchObject({
    estimatedTimeMs: 4000,
    ziniEfficiency: 4 / 5,
  });
  expect(metricsOf('open 2,0').estimatedTimeMs).toBeUndefined();
});

test('the path is in cells, over the time on the clock', () => {
  const track = [
    [0, 900, 900],
    [0, 8, 8],
    [400, 56, 72],
    [1000, 56, 8],
    [1001, 500, 8],
  ].map(([timeMs, x, y]) => ({ timeMs, x, y, buttons: 0 }));
  const recording = { record: gameOf(layout, ['open 0,0', 'open 2,0']).record, track };
  expect(measureRecording(recording).metrics.path).toBe(5 + 4);
  const replay = new Replay(recording);
  replay.seekTime(500);
  expect(replay.metrics.path).toBe(5);
});
