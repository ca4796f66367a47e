import { beforeEach, expect, test } from 'vitest';
import { headerOf, layoutOf } from '../../../test/boards.ts';
import { Referee } from '../../referee/referee.ts';
import { Session } from './session.ts';

const layout = layoutOf('..*.', '..*.');
let now;
let session;
const play = (kind, cell, at) => session.play({ kind, cell }, { at, device: 'touch' });

beforeEach(() => {
  now = 0;
  session = new Session(new Referee({ header: headerOf(layout), layout, log: [] }), {}, () => now);
});

test('the clock runs from the first open to the deciding move, by the times of the events', () => {
  play('mark', 2, 500);
  play('open', 0, 1000.4);
  play('open', 3, 1800);
  play('open', 7, 1_235_000.6);
  now = 2e6;
  expect(session.game.log.map(({ timeMs }) => timeMs)).toEqual([0, 0, 800, 1_234_000]);
  expect(session.timeMs()).toBe(1_234_000);
  expect(session.game.header.device).toBe('touch');
});

test('time spent dealing is not counted', () => {
  const moments = [1000, 1300];
  session = new Session(
    new Referee({ header: headerOf({ width: 9, height: 9, mines: 30 }), log: [] }),
    {},
    () => moments.shift(),
  );
  play('open', 40, 1000);
  expect(session.timeMs(1400)).toBe(100);
});

test('a pause stops the clock and refuses moves', () => {
  play('open', 0, 1000);
  session.pause(1500);
  play('open', 3, 2000);
  session.resume(9000);
  expect([session.timeMs(9100), session.game.opened]).toEqual([600, 4]);
});

test('an event that arrives late does not turn the clock back', () => {
  play('open', 0, 1000);
  play('mark', 2, 1500);
  play('mark', 6, 1400);
  expect(session.game.timeMs).toBe(500);
});

test('an aid after the end leaves the game ranked', () => {
  play('open', 2, 0);
  session.useAid('link');
  expect(session.game.ranked).toBe(true);
});

test('a move is drawn first, and told a frame later or before whatever comes next', () => {
  const [told, frames] = [[], []];
  const input = { at: 0, device: 'mouse', drawThen: (rest) => frames.push(rest) };
  const open = (cell) => session.play({ kind: 'open', cell }, input, () => told.push(cell));
  open(0);
  expect([session.game.opened, told]).toEqual([4, []]);
  open(3);
  frames[0]();
  expect(told).toEqual([0]);
  frames[1]();
  open(7);
  expect(told).toEqual([0, 3]);
  // As when another game takes its place.
  session.abandon();
  frames[2]();
  expect([session.game.outcome, told]).toEqual(['won', [0, 3, 7]]);
});
