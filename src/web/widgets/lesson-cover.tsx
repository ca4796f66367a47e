import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { coverOf, lessonOf, type LessonId } from '../../training/course.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { useData } from '../data/data.ts';
import './lesson-cover.css';

/** A lesson's picture, within a square of `side` CSS pixels. */
export function LessonCover({ lesson, side }: { lesson: LessonId; side: number }): JSX.Element {
  const position = useMemo(() => coverOf(lessonOf(lesson)), [lesson]);
  const look = useData().look.value;
  return (
    <div
      class="lesson-cover"
      aria-hidden="true"
      style={{ width: `${side}px`, height: `${side}px` }}
    >
      <Thumbnail {...{ position, look, side }} />
    </div>
  );
}
