import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Fingers } from './fingers.ts';

const at = (x) => ({ x, y: 0 });
let seen;
let fingers;

beforeEach(() => {
  vi.useFakeTimers();
  seen = [];
  fingers = new Fingers({
    press: () => undefined,
    unpress: () => undefined,
    tap: ({ x }) => seen.push(`tap ${x}`),
    hold: ({ x }) => seen.push(`hold ${x}`),
    pan: (dx) => seen.push(`pan ${dx}`),
    pinch: (factor) => seen.push(`pinch ${factor}`),
    fling: () => seen.push('fling'),
  });
});
afterEach(() => vi.useRealTimers());

test('a tap that slips a little plays where it landed', () => {
  fingers.down(1, at(0), 0);
  fingers.move(1, at(9), 20);
  fingers.up(1, 40);
  expect(seen).toEqual(['tap 0']);
});

test('a hold plays while the finger is down, and lifting adds nothing', () => {
  fingers.down(1, at(0), 0, { holdMs: 300 });
  vi.advanceTimersByTime(299);
  expect(seen).toEqual([]);
  vi.advanceTimersByTime(1);
  fingers.up(1, 900);
  expect(seen).toEqual(['hold 0']);
});

test('a drag abandons both tap and hold', () => {
  fingers.down(1, at(0), 0);
  fingers.move(1, at(12), 20);
  vi.runAllTimers();
  fingers.up(1, 900);
  expect(seen).toEqual(['pan 12']);
});

test('overlapping taps both play, and neither holds', () => {
  fingers.down(1, at(0), 0);
  fingers.down(2, at(100), 30);
  vi.runAllTimers();
  fingers.up(1, 400);
  fingers.up(2, 430);
  expect(seen).toEqual(['tap 0', 'tap 100']);
});

test('two fingers pinch once one moves, and then neither taps', () => {
  fingers.down(1, at(0), 0);
  fingers.down(2, at(100), 0);
  fingers.move(2, at(200), 50);
  fingers.up(2, 400);
  fingers.up(1, 400);
  expect(seen).toEqual(['pan 50', 'pinch 2']);
});

test('a cancelled finger, and one that stops a glide, play nothing', () => {
  fingers.down(1, at(0), 0);
  fingers.cancel(1);
  fingers.down(2, at(0), 0, { plays: false });
  vi.runAllTimers();
  fingers.up(2, 400);
  expect(seen).toEqual([]);
});
