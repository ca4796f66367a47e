import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Move } from '../../../core/move.ts';
import type { Caption } from '../../../explain/caption.ts';
import { respond, setUp, type Exercise, type Response } from '../../../training/exercise.ts';
import { stepOverlay } from '../../board/overlays/step.ts';
import { useData } from '../../data/data.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { spokenOn } from '../../widgets/proof/remark.tsx';
import { useStudyBoard } from '../../widgets/workbench/use-study-board.ts';
import { Bench, Note, type Heading, type Onward } from './bench.tsx';

const TONES = { done: 'good', lost: 'bad', going: undefined, refused: undefined } as const;

interface ExercisePageProps {
  exercise: Exercise;
  heading: Heading;
  onward: Onward;
}

export function ExercisePage({ exercise, heading, onward }: ExercisePageProps): JSX.Element {
  const { announce } = useUi();
  const inHand = useHand();
  const begin = (): Response & { field: ReturnType<typeof setUp> } => ({
    field: setUp(exercise.drawing),
    outcome: 'going',
    remark: exercise.task,
  });
  const [{ field, outcome, remark }, setState] = useState(begin);
  const isOver = outcome === 'done' || outcome === 'lost';

  function onMove(move: Move): void {
    if (isOver) return;
    const response = respond(exercise, field, move);
    setState({ field, ...response });
    announce(spokenOn(board, inHand(response.remark)));
  }
  const { position } = field;
  const board = useStudyBoard({
    name: say('learn.board'),
    scene: { position, locked: isOver, overlays: [stepOverlay(position, remark)] },
    purpose: 'reading',
    upright: false,
    onMove,
  });
  useEffect(() => announce(spokenOn(board, inHand(exercise.task))), [field]);

  const again = { label: say('action.tryAgain'), run: () => setState(begin()) };
  return (
    <Bench
      {...{ heading, board }}
      tone={TONES[outcome]}
      focus={isOver ? 'onward' : 'board'}
      subject={field}
    >
      <Note
        remark={inHand(remark)}
        board={board}
        onward={isOver && (outcome === 'done' ? onward : again)}
      />
    </Bench>
  );
}

/** Lets a caption name the gestures of the player's own device. */
function useHand(): (said: Caption) => Caption {
  const { settings, device } = useData();
  // Only a mouse can do without a click that chords.
  const usesMiddle = device.value === 'mouse' && !settings.value.clickChords;
  const hand = { device: usesMiddle ? 'middle' : device.value };
  return (said) => ({
    ...said,
    message: { ...said.message, values: { ...said.message.values, ...hand } },
  });
}
