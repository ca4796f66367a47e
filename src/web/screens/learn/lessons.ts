import { layoutFromCells } from '../../../core/layout.ts';
import { Minefield } from '../../../core/minefield.ts';
import type { Marks } from '../../../explain/caption.ts';
import type { MessageId } from '../../../messages/message.ts';

export interface Lesson {
  readonly title: MessageId;
  /** `o` is open, `.` covered, `*` a mine and `F` a mine with its flag. */
  readonly rows: readonly string[];
  readonly task: MessageId;
  /** What the task points to. */
  readonly marks: Marks;
  readonly solved: MessageId;
  readonly failed: MessageId;
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'lesson.number',
    rows: ['ooo', 'ooo', 'oo*', 'oo.'],
    task: 'lesson.number.task',
    marks: { number: [5], a: [8] },
    solved: 'lesson.number.solved',
    failed: 'lesson.number.failed',
  },
  {
    title: 'lesson.chord',
    rows: ['.oF', '.oo', '...'],
    task: 'lesson.chord.task',
    marks: { number: [4] },
    solved: 'lesson.chord.solved',
    failed: 'lesson.chord.failed',
  },
  {
    title: 'lesson.pair',
    rows: ['oooo', 'oooo', '*..*'],
    task: 'lesson.pair.task',
    marks: { number: [4], other: [5], a: [8, 9] },
    solved: 'lesson.pair.solved',
    failed: 'lesson.pair.failed',
  },
];

export function setUp({ rows }: Lesson): Minefield {
  const symbols = Array.from(rows.join(''));
  const cellsOf = (wanted: string): number[] =>
    symbols.flatMap((symbol, cell) => (wanted.includes(symbol) ? cell : []));
  const layout = layoutFromCells({ width: rows[0]!.length, height: rows.length }, cellsOf('*F'));
  const field = new Minefield(layout, 'open');
  field.lay(layout);
  for (const cell of cellsOf('F')) field.play({ kind: 'mark', cell });
  for (const cell of cellsOf('o')) field.play({ kind: 'open', cell });
  return field;
}
