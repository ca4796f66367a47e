// The ladder of lessons: the first steps, and then one for each theme.

import { Tile, type Position } from '../core/position.ts';
import type { MessageId } from '../messages/message.ts';
import { isThemeId, THEME, type ThemeId } from '../patterns/themes.ts';
import { setUp, type Exercise } from './exercise.ts';
import { FIRST_STEPS, type Picture } from './first-steps.ts';
import LESSON_BOARDS from './lesson-boards.json' with { type: 'json' };

export type LessonId = keyof typeof FIRST_STEPS | ThemeId;

/** A board of a theme, either worked through for the player or left to them. */
export interface ThemeBoard {
  readonly position: Position;
  readonly theme: ThemeId;
  readonly isExample: boolean;
}

export type Page = Picture | Exercise | ThemeBoard;

export interface Lesson {
  readonly id: LessonId;
  readonly name: MessageId;
  readonly idea: MessageId;
  readonly pages: readonly Page[];
}

export const CHAPTERS: readonly { name: MessageId; lessons: readonly LessonId[] }[] = [
  {
    name: 'chapter.first',
    lessons: ['rules', 'flags', 'chords', 'all-safe', 'all-mines', 'count-none'],
  },
  {
    name: 'chapter.pairs',
    lessons: ['1-1', '1-2', '1-2-1', '1-2-2-1', '1-1-corner', '1-2-corner'],
  },
  {
    name: 'chapter.reduced',
    lessons: ['reduced-1-1', 'reduced-1-2', 'reduced-1-2-1', 'reduced-1-2-2-1'],
  },
  { name: 'chapter.shared', lessons: ['big-gap', 'hole', 'deep-hole', 'triangle', 'across'] },
  {
    name: 'chapter.chains',
    lessons: ['1-3-1-corner', '2-2-2-corner', 'squeeze', 'split', 'relay', 'chain'],
  },
  { name: 'family.counting', lessons: ['count-rest', 'count-few', 'count-many'] },
  { name: 'family.guessing', lessons: ['fifty-fifty', 'safest-cell', 'best-guess'] },
];

export const LESSON_IDS = CHAPTERS.flatMap(({ lessons }) => lessons);

/** Whoever has won a game knows all that comes before it. */
export const FIRST_PATTERN: LessonId = '1-1';

export function lessonOf(id: LessonId): Lesson {
  if (!isThemeId(id)) return { id, ...FIRST_STEPS[id] };
  const pages = LESSON_BOARDS[id].map((board, index) => ({
    position: parseBoard(board),
    theme: id,
    isExample: index === 0,
  }));
  return { id, name: THEME[id].name, idea: THEME[id].idea, pages };
}

/** The board that stands for a lesson. */
export function coverOf({ pages }: Lesson): Position {
  const hasFlag = (each: Page): boolean => 'drawing' in each && each.drawing.join().includes('F');
  const page = pages.find((each) => !('goal' in each) || hasFlag(each))!;
  return 'position' in page ? page.position : setUp(page.drawing).position;
}

/** The count of mines and then the rows, in which `.` is covered and `F` a given mine. */
function parseBoard(text: string): Position {
  const [mines, ...rows] = text.split(' ');
  const tiles = Uint8Array.from(rows.join(''), (symbol) =>
    symbol === '.' ? Tile.hidden : symbol === 'F' ? Tile.givenMine : Number(symbol),
  );
  return { width: rows[0]!.length, height: rows.length, mines: Number(mines), tiles };
}
