// A game whose mines moved under a guess rule, in each way that it is kept and read.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { randomGamesWithGuessRule } from '../../test/games.ts';
import { finalLayout, GameState } from '../core/game-state.ts';
import { measure } from '../core/metrics.ts';
import { tryAgainFrom } from '../core/setup.ts';
import { makeGameFile, parseGameFile } from './game-file.ts';
import { packLog, unpackLog } from './packed-log.ts';
import { readFile } from './read-file.ts';
import { summarizeFile } from './summary.ts';
import { writeFile } from './write-file.ts';

const SAMPLE = readFileSync('test/samples/game-2.surefoot', 'utf8');

test('it comes back whole, and its exports and metrics have the final layout', () => {
  const hasMoved = ({ log }) => log.some(({ moved }) => moved);
  const check = (game) => {
    const { record, outcome } = game;
    expect(parseGameFile(makeGameFile({ record })).record).toEqual(record);
    expect(unpackLog(packLog(record.log))).toEqual(record.log);

    const content = { kind: 'recording', recording: { record } };
    const { bytes, losses } = writeFile(content, 'rawvf');
    const copy = readFile(bytes);
    const { bbbv, solvedBbbv } = summarizeFile(copy);
    expect(copy.recording.record.layout).toEqual(game.layout);
    expect(summarizeFile(copy)).toMatchObject({ outcome, guesses: record.header.guesses });
    expect(summarizeFile(content).bbbv).toBe(bbbv);
    expect(summarizeFile(content).solvedBbbv).toBe(measure(game).solvedBbbv);
    expect(solvedBbbv).toBeGreaterThanOrEqual(measure(game).solvedBbbv);
    expect(losses).toContainEqual(expect.objectContaining({ id: 'guesses.loss' }));
  };
  fc.assert(fc.property(randomGamesWithGuessRule.filter(hasMoved), check), { numRuns: 40 });
});

test('the sample of version 2 opens, and is written as it was', () => {
  const recording = parseGameFile(SAMPLE);
  expect(new GameState(recording.record).outcome).toBe('won');
  expect(finalLayout(recording.record)).not.toEqual(recording.record.layout);
  expect(JSON.parse(makeGameFile(recording))).toEqual(JSON.parse(SAMPLE));
});

test('a second try has the rule, and the mines as they then were', () => {
  const { record } = parseGameFile(SAMPLE);
  const index = record.log.findIndex(({ moved }) => moved);
  expect(finalLayout(tryAgainFrom(record, index))).toEqual(record.layout);
  expect(finalLayout(tryAgainFrom(record, index + 1))).not.toEqual(record.layout);
  expect(tryAgainFrom(record, index).header.guesses).toBe('fair');
});

// The 1 sees the first and third cells.
const forged = (entry, fields = { guesses: 'fair' }) =>
  gameOf(layoutOf('*...*.'), ['open 1,0', { kind: 'open', cell: 0, ...entry }], fields);

test('mines may move where nothing shown changes', () => {
  expect(forged({ moved: [0, 2] }).outcome).toBe('unfinished');
});

test.each([
  ['change a number', { moved: [0, 3] }],
  ['change the count', { moved: [0, 2, 3] }],
  ['lie under an open cell', { moved: [0, 1, 2, 4] }],
  ['leave the board', { moved: [0, 2, 4, 6] }],
  ['have nothing to do with the move', { moved: [4, 5] }],
  ['are none', { moved: [] }],
  ['go with a mark', { kind: 'mark', moved: [0, 2] }],
  ['go with a pause', { kind: 'pause', moved: [0, 2] }],
  ['are in a classic game', { moved: [0, 2] }, {}],
])('a log is refused if its moved mines %s', (_, entry, fields) => {
  expect(() => forged(entry, fields)).toThrow(/Entry 2 of the log moves mines/);
});

test.each([
  ['$', /"log\.\d+\.3"/],
  ['gA', /log is damaged/],
  ['AAA', /moves mines against/],
])('a file is refused if its moved mines are %j', (text, refusal) => {
  const file = JSON.parse(SAMPLE);
  file.log.find((entry) => entry.length === 4)[3] = text;
  expect(() => parseGameFile(JSON.stringify(file))).toThrow(refusal);
});
