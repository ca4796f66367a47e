import { expect, it } from 'vitest';
import { startGame } from '../../test/positions.ts';
import { InputError } from '../core/input-error.ts';
import { findHint } from '../solver/find-hint.ts';
import { dailyBoard } from './daily.ts';

const DATES = ['2026-12-25', '2026-12-26', '2027-01-01', '2027-07-04', '2028-02-29', '2040-10-10'];

it.each(DATES)('deals 16x16x45 with no guess on %s', (date) => {
  const { layout, start } = dailyBoard(date);
  expect(layout).toMatchObject({ width: 16, height: 16, mines: 45 });
  const field = startGame(layout, start);
  while (!field.result) {
    const hint = findHint(field.position);
    expect(hint.kind).toBe('safe');
    field.play({ kind: 'open', cell: hint.cell });
  }
  expect(field.result).toBe('won');
});

it.each(['2026-2-3', '2027-02-29', '2026-13-01', '2026-01-00', ''])('refuses %j', (date) => {
  expect(() => dailyBoard(date)).toThrow(InputError);
});
