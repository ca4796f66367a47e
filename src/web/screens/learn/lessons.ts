import { layoutFromCells } from '../../../core/layout.ts';
import { Minefield } from '../../../core/minefield.ts';

export interface Lesson {
  readonly title: string;
  /** `o` is open, `.` covered, `*` a mine and `F` a mine with its flag. */
  readonly rows: readonly string[];
  /** `chord` is how the player's device chords. */
  readonly task: (chord: string) => string;
  readonly solved: string;
  readonly failed: string;
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'One number',
    rows: ['ooo', 'ooo', 'oo*', 'oo.'],
    task: () =>
      'One of the two covered cells is safe. Find a 1 that touches only one of them, then open the other.',
    solved: 'Right. Each number was enough by itself.',
    failed: 'The 1 above that cell touches no other covered cell, so that had to be its mine.',
  },
  {
    title: 'The chord',
    rows: ['.oF', '.oo', '...'],
    task: (chord) =>
      `The middle 1 has its flag. ${chord} to open all its other neighbours at once.`,
    solved: 'Right. Chords are what make a player fast.',
    failed: 'The flag was on the mine. Leave it there, and chord the middle 1.',
  },
  {
    title: 'Two overlapping numbers',
    rows: ['oooo', 'oooo', '*..*'],
    task: () =>
      'The first 1 has its mine in the first two cells. The second 1 touches both of those, so what about the third? Then work from the right.',
    solved: 'Right. What one number needs can use up its neighbour.',
    failed:
      'The first two cells hold the mine of both those 1s, so the third is safe. The same holds from the right.',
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
