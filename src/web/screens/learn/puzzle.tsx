import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Step } from '../../../explain/step.ts';
import { minesLeftIn } from '../../../training/scratch.ts';
import { stepOverlay } from '../../board/overlays/step.ts';
import { useData } from '../../data/data.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Icon } from '../../ui/icon.tsx';
import { spokenOn } from '../../widgets/proof/remark.tsx';
import { Stepper, useStepping } from '../../widgets/proof/stepper.tsx';
import { useStudyBoard } from '../../widgets/workbench/use-study-board.ts';
import { Bench, Note, type Heading, type Onward } from './bench.tsx';
import { useSolving, type OnResult, type Question } from './use-solving.ts';

const NO_STEPS: readonly Step[] = [];

interface PuzzleProps {
  question: Question;
  heading: Heading;
  onResult?: OnResult;
  /** Without it there is one try and no hint, and the source moves on by itself. */
  onward?: Onward;
  /** Buttons that stand beside Hint. */
  tools?: ComponentChildren;
  about?: ComponentChildren;
}

/** The one puzzle screen, whatever the source. A move is judged by proof, never by luck. */
export function Puzzle(props: PuzzleProps): JSX.Element {
  const { question, heading, onResult, onward, tools, about } = props;
  const { announce } = useUi();
  const { settings } = useData();
  const solving = useSolving(question, onResult);
  const { position, remark, tone, proof } = solving;
  const steps = onward ? solving.steps : undefined;
  const stepping = useStepping(position, steps ?? NO_STEPS, steps);
  const isSolved = tone === 'good';
  const isFromGame = question.near !== undefined;
  const board = useStudyBoard({
    name: say('learn.board'),
    scene: {
      position,
      edited: position !== question.position,
      subject: question.near,
      locked: isSolved || (!onward && tone !== undefined),
      overlays: steps ? stepping.overlays : [stepOverlay(position, remark)],
    },
    purpose: isFromGame ? 'playing' : 'reading',
    upright: isFromGame && settings.value.upright,
    onMove: solving.play,
  });
  useEffect(() => {
    if (!steps) announce(spokenOn(board, remark));
  }, [remark]);

  const needsButtons = onward && (isSolved || steps);
  return (
    <Bench
      {...{ heading, board, about }}
      tone={steps && stepping.index > 0 ? undefined : tone}
      focus={needsButtons ? 'onward' : 'board'}
      subject={steps ?? question}
    >
      {steps ? (
        <Stepper {...stepping} board={board} asked finish={onward} />
      ) : (
        <Note remark={remark} board={board} onward={isSolved && onward}>
          {onward && !isSolved && (
            <button type="button" onClick={solving.hint}>
              <Icon name="hint" />
              {say('command.hint')}
            </button>
          )}
          {onward && isSolved && proof.length > 0 && (
            <button type="button" onClick={solving.showProof}>
              {say('puzzle.why')}
            </button>
          )}
          {!isSolved && (
            <>
              {tools}
              <span class="badge">{say('puzzle.minesLeft', { count: minesLeftIn(position) })}</span>
            </>
          )}
        </Note>
      )}
    </Bench>
  );
}
