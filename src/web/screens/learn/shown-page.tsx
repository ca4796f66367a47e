import type { JSX } from 'preact';
import type { Position } from '../../../core/position.ts';
import type { Step } from '../../../explain/step.ts';
import { say } from '../../platform/language.ts';
import { Stepper, useStepping } from '../../widgets/proof/stepper.tsx';
import { useStudyBoard } from '../../widgets/workbench/use-study-board.ts';
import { Bench, type Heading, type Onward } from './bench.tsx';

interface ShownPageProps {
  position: Position;
  steps: readonly Step[];
  heading: Heading;
  onward: Onward;
}

/** A board to look at, a step at a time. A tap on it is taken as Next. */
export function ShownPage({ position, steps, heading, onward }: ShownPageProps): JSX.Element {
  const stepping = useStepping(position, steps, position);
  const { index, onStep, overlays } = stepping;
  const board = useStudyBoard({
    name: say('learn.board'),
    scene: { position, overlays },
    purpose: 'reading',
    upright: false,
    onMove: () => (index + 1 < steps.length ? onStep(index + 1) : onward.run()),
  });
  return (
    <Bench {...{ heading, board }} focus="onward" subject={position}>
      <Stepper {...stepping} board={board} asked finish={onward} />
    </Bench>
  );
}
