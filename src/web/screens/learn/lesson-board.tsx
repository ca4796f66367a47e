import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Move } from '../../../core/move.ts';
import { caption, type Caption } from '../../../explain/caption.ts';
import type { Values } from '../../../messages/message.ts';
import { BoardView, useBoard } from '../../board/board-view.tsx';
import { stepOverlay } from '../../board/overlays/step.ts';
import { useData } from '../../data/data.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Remark, spokenOn } from '../../widgets/proof/remark.tsx';
import { setUp, type Lesson } from './lessons.ts';

/** `hand` tells the task which device to speak of. */
export function LessonBoard({ lesson, hand }: { lesson: Lesson; hand: Values }): JSX.Element {
  const { announce } = useUi();
  const { wholeBoardOptions } = useData();
  const state = useSignal({ field: setUp(lesson) });
  const { field } = state.value;
  const remark = (): Caption =>
    field.result
      ? caption(field.result === 'won' ? lesson.solved : lesson.failed)
      : caption(lesson.task, hand, lesson.marks);

  function onMove(move: Move): void {
    const changed = field.play(move);
    state.value = { field };
    if (field.result) announce(spokenOn(board, remark()));
    else announce(say(changed.length > 0 ? 'lesson.goOn' : 'lesson.noChange'));
  }
  const board = useBoard({
    name: say(lesson.title),
    scene: {
      position: field.position,
      locked: field.result !== undefined,
      overlays: [stepOverlay(field.position, remark())],
    },
    options: { ...wholeBoardOptions.value, upright: false },
    onMove,
  });
  function restart(): void {
    state.value = { field: setUp(lesson) };
    board.focus();
  }
  return (
    <section class={`card lesson ${field.result ?? ''}`} aria-label={say(lesson.title)}>
      <BoardView board={board} />
      <div>
        <h3>{say(lesson.title)}</h3>
        <p>
          <Remark caption={remark()} board={board} />
        </p>
        {field.result && (
          <button type="button" class="link" onClick={restart}>
            {say('lesson.again')}
          </button>
        )}
      </div>
    </section>
  );
}
