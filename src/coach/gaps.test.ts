import { describe, expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { splitGaps } from './gaps.ts';

const layout = layoutOf('.*.*.*.*.*.*.');
const at = (timeMs, column) => ({ timeMs, x: column * 16 + 8, y: 8, buttons: 0 });
/** A steady sweep, with a sample every 20 ms. */
const sweep = (startMs, endMs, from, to) =>
  Array.from({ length: (endMs - startMs) / 20 + 1 }, (_, step) =>
    at(startMs + 20 * step, from + ((to - from) * 20 * step) / (endMs - startMs)),
  );

function splitOf(track, header = {}) {
  const { record } = gameOf(layout, ['open 0,0', 'open 6,0'], header);
  return splitGaps({ record, track })[1].split;
}

describe('the gap before a move', () => {
  test('is travel while the pointer is on its way, and thinking while it rests', () => {
    const expected = { thinkingMs: 800, travelMs: 200 };
    expect(splitOf([at(0, 0), ...sweep(700, 900, 0, 6)])).toEqual(expected);
    expect(splitOf([...sweep(0, 100, 0, 5), ...sweep(800, 900, 5, 6)])).toEqual(expected);
  });

  test('is thinking while the pointer wanders', () => {
    const wandering = [...sweep(0, 300, 0, 4), ...sweep(300, 600, 4, 0)];
    expect(splitOf([...wandering, ...sweep(700, 900, 0, 6)]).travelMs).toBe(200);
  });

  test('is not split where no pointer made the move', () => {
    expect(splitOf(undefined)).toBeUndefined();
    expect(splitOf([at(0, 0)])).toBeUndefined();
    expect(splitOf(sweep(0, 900, 0, 6), { device: 'touch' })).toBeUndefined();
  });

  test('begins where a setup ends, and runs through entries that are no moves', () => {
    const { record } = gameOf(layout, ['open 0,0', 'setup', 'pause', 'resume', 'open 2,0']);
    expect(splitGaps({ record })).toEqual([{ index: 4, durationMs: 3000 }]);
  });
});
