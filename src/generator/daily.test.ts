import { expect, it } from 'vitest';
import { startGame } from '../../test/positions.ts';
import { DAILY_KINDS } from '../core/daily-kind.ts';
import { InputError } from '../core/input-error.ts';
import { findHint } from '../solver/find-hint.ts';
import { dailyBoard } from './daily.ts';

const DATES = ['2026-12-25', '2026-12-26', '2027-01-01', '2027-07-04', '2028-02-29', '2040-10-10'];

const SIZES = {
  large: { width: 16, height: 16, mines: 45 },
  small: { width: 9, height: 9, mines: 14 },
};

it.each(DATES.flatMap((date) => DAILY_KINDS.map((kind) => [kind, date])))(
  'deals a %s board with no guess on %s',
  (kind, date) => {
    const { layout, start } = dailyBoard(date, kind);
    expect(layout).toMatchObject(SIZES[kind]);
    const field = startGame(layout, start);
    while (!field.result) {
      const hint = findHint(field.position);
      expect(hint.kind).toBe('safe');
      field.play({ kind: 'open', cell: hint.cell });
    }
    expect(field.result).toBe('won');
  },
);

it.each([
  ['2026-12-26', 31, [2, 3, 13, 17, 24, 26, 43, 55, 58, 60, 62, 65, 72, 76]],
  ['2028-02-29', 21, [3, 14, 25, 27, 32, 34, 35, 37, 39, 46, 48, 59, 72, 78]],
])('deals the same small board on %s in every release', (date, start, mines) => {
  const { layout, ...board } = dailyBoard(date, 'small');
  expect(board.start).toBe(start);
  expect([...layout.isMine.keys()].filter((cell) => layout.isMine[cell])).toEqual(mines);
});

it.each(['2026-2-3', '2027-02-29', '2026-13-01', '2026-01-00', ''])('refuses %j', (date) => {
  expect(() => dailyBoard(date)).toThrow(InputError);
});
