import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { carelessGame } from '../../test/careless-player.ts';
import { LEVELS } from '../core/board-size.ts';
import { timeDeductions } from './timings.ts';

// The first open shows 1 1 2 1 1 under the covered rows, and nothing follows from one number.
const WALL = layoutOf('.....', '.....', '.*.*.', '.....', '*...*');

/** Each step is the wait before an action, and the action. */
function timed(steps, layout = WALL, beside = {}) {
  const { record } = gameOf(layout, ['open 0,0', ...steps.map(([, action]) => action)]);
  let timeMs = 0;
  const log = record.log.map((entry, index) => ({
    ...entry,
    timeMs: (timeMs += steps[index - 1]?.[0] ?? 0),
  }));
  return timeDeductions({ record: { ...record, log }, ...beside });
}

test('a pattern is timed at its first move, and what it settled besides is not timed at all', () => {
  expect(
    timed([
      [1400, 'open 2,2'],
      [100, 'open 0,2'],
      [300, 'open 2,3'],
    ]),
  ).toEqual({ patterns: [{ theme: '1-2-1', ms: 1400 }], oneNumberMs: [300] });
});

test('a player who flags has seen the pattern by its first flag', () => {
  const { patterns } = timed([
    [900, 'mark 1,2'],
    [200, 'mark 3,2'],
    [150, 'chord 2,1'],
  ]);
  expect(patterns).toEqual([{ theme: '1-2-1', ms: 900 }]);
});

test('a click that changes nothing does not end the thinking', () => {
  const { patterns } = timed([
    [900, 'chord 2,1'],
    [500, 'open 2,2'],
  ]);
  expect(patterns).toEqual([{ theme: '1-2-1', ms: 1400 }]);
});

test('the pointer’s travel is not thinking', () => {
  const track = [
    { timeMs: 0, x: 8, y: 8, buttons: 0 },
    { timeMs: 1350, x: 24, y: 24, buttons: 0 },
    { timeMs: 1400, x: 40, y: 40, buttons: 0 },
  ];
  expect(timed([[1400, 'open 2,2']], WALL, { track }).patterns[0].ms).toBe(1300);
});

test.each([
  ['a guess', [[700, 'open 2,4']]],
  [
    'a move after a pause',
    [
      [100, 'pause'],
      [0, 'resume'],
      [100, 'open 2,2'],
    ],
  ],
  [
    'a move after a hint',
    [
      [100, { kind: 'aid', aid: 'hint' }],
      [100, 'open 2,2'],
    ],
  ],
  [
    'a pattern flagged before another move',
    [
      [900, 'mark 1,2'],
      [100, 'open 2,4'],
      [100, 'open 2,2'],
    ],
  ],
])('%s times no pattern', (_, steps) => {
  expect(timed(steps).patterns).toEqual([]);
});

test('a pattern is not timed while an easier cell waits beside it', () => {
  const layout = layoutOf('......', '......', '.*..*.', '......', '*.*.*.');
  const alone = timed([[700, 'open 2,2']], layout);
  expect(alone.patterns).toEqual([{ theme: '1-1', ms: 700 }]);
  const beside = timed(
    [
      [700, 'open 2,2'],
      [800, 'open 2,3'],
    ],
    layout,
  );
  expect(beside.patterns).toEqual(alone.patterns);
  const inTurn = timed(
    [
      [700, 'open 2,2'],
      [600, 'open 3,2'],
      [100, 'open 0,2'],
      [100, 'open 5,2'],
    ],
    layout,
  );
  expect(inTurn.patterns.map(({ ms }) => ms)).toEqual([700, 600]);
});

test('games with wrong flags and slips are timed within their clocks', () => {
  const games = [1, 2, 3, 4, 5, 6].map((seed) =>
    carelessGame(LEVELS.Intermediate, String(seed), { slips: 10 }),
  );
  const timings = games.map((record) => timeDeductions({ record }));
  for (const [index, { oneNumberMs, patterns }] of timings.entries()) {
    const total = [...oneNumberMs, ...patterns.map(({ ms }) => ms)].reduce((a, b) => a + b, 0);
    expect(total).toBeLessThanOrEqual(games[index].log.at(-1).timeMs);
  }
  expect(timings.flatMap(({ patterns }) => patterns).length).toBeGreaterThan(3);
});
