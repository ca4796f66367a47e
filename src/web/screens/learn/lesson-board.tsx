import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Move } from '../../../core/move.ts';
import { BoardView, useBoard } from '../../board/board-view.tsx';
import { setUp, type Lesson } from './lessons.ts';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';

export function LessonBoard({ lesson, chord }: { lesson: Lesson; chord: string }): JSX.Element {
  const { announce } = useUi();
  const { wholeBoardOptions } = useData();
  const state = useSignal({ field: setUp(lesson) });
  const { field } = state.value;
  const textFor = (): string =>
    field.result ? lesson[field.result === 'won' ? 'solved' : 'failed'] : lesson.task(chord);

  function onMove(move: Move): void {
    const changed = field.play(move);
    state.value = { field };
    announce(field.result ? textFor() : changed.length > 0 ? 'Go on' : 'Nothing changed');
  }
  const board = useBoard({
    name: lesson.title,
    scene: { position: field.position, locked: field.result !== undefined },
    options: { ...wholeBoardOptions.value, upright: false },
    onMove,
  });
  function restart(): void {
    state.value = { field: setUp(lesson) };
    board.focus();
  }
  return (
    <section class={`rule lesson ${field.result ?? ''}`} aria-label={lesson.title}>
      <BoardView board={board} />
      <div>
        <h3>{lesson.title}</h3>
        <p>{textFor()}</p>
        {field.result && (
          <button type="button" class="link" onClick={restart}>
            Try it again
          </button>
        )}
      </div>
    </section>
  );
}
