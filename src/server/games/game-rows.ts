import { CLUB_LIMITS } from '../../club/limits.ts';
import { Refusal } from '../../club/refusals.ts';
import { parseBoardSize, sizeOf, type BoardSize } from '../../core/board-size.ts';
import type { Grid } from '../../core/grid.ts';
import { InputError, orRefusal } from '../../core/input-error.ts';
import { layoutFromBitmap, toBitmap, type Layout } from '../../core/layout.ts';
import type { Header } from '../../core/record.ts';
import type { GameRow } from '../database/tables.ts';
import { randomId } from '../secrets.ts';
import type { SharedBoard } from '../work/tasks.ts';

export function clubBoard(text: string): BoardSize {
  const size = orRefusal(() => parseBoardSize(text));
  if (size instanceof InputError || Math.max(size.width, size.height) > CLUB_LIMITS.side) {
    throw new Refusal('bad-board', { most: CLUB_LIMITS.side });
  }
  return size;
}

export function packLayout(layout: Layout): string {
  return Buffer.from(toBitmap(layout)).toString('base64');
}

export function unpackLayout(grid: Grid, text: string): Layout {
  return layoutFromBitmap(grid, Buffer.from(text, 'base64'));
}

/** Whether others play the same board, as in a daily or a race. */
export function isShared({ day, round_id }: GameRow): boolean {
  return day !== null || round_id !== null;
}

export function isSealed(row: GameRow, now: number): boolean {
  return isShared(row) && now < row.public_at!;
}

type Given = Pick<GameRow, 'member_id' | 'ends_at'> & Partial<GameRow>;

export function newGameRow(header: Omit<Header, 'id' | 'device'>, given: Given): GameRow {
  const id = randomId();
  return {
    id,
    header: JSON.stringify({ id, device: 'mouse', ...header }),
    outcome: 'unfinished',
    question_marks: 0,
    ...{ layout: null, penalty_ms: null, day: null, daily_kind: null, room_id: null },
    ...{ round_id: null, started_at: null, finished_at: null, public_at: null, summary: null },
    ...given,
  };
}

/** A member's game on a shared board, which is sealed until its end. */
export function sharedGameRow(
  { layout, start, grade }: SharedBoard,
  header: Pick<Header, 'origin' | 'date' | 'day'>,
  given: Given,
): GameRow {
  return newGameRow(
    { size: sizeOf(layout), deal: 'no-guess', winRule: 'open', start, grade, ...header },
    { layout: packLayout(layout), public_at: given.ends_at, ...given },
  );
}
