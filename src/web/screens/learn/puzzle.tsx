import { caption, type Caption } from '../../../explain/caption.ts';
import { chanceOf } from '../../../explain/chance.ts';
import { stepOverlay } from '../../board/overlays/step.ts';
import { useData } from '../../data/data.ts';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { GameState } from '../../../core/game-state.ts';
import { cellsOpenedBy, type Move } from '../../../core/move.ts';
import type { GameRecord } from '../../../core/record.ts';
import { useBoard } from '../../board/board-view.tsx';
import { useEngine } from '../../data/use-engine.ts';
import { formatDate, sizeName } from '../../platform/format.ts';
import { Remark, spokenOn } from '../../widgets/proof/remark.tsx';
import { Stepper } from '../../widgets/proof/stepper.tsx';
import { Workbench } from '../../widgets/workbench/workbench.tsx';
import { useUi } from '../../ui/context.ts';
import type { Cell } from '../../../core/grid.ts';

export const PUZZLE_TITLE = 'Practise my mistakes';

interface PuzzleProps {
  record: GameRecord;
  /** The entry of the log to stop before. */
  index: number;
  place: string;
  onNext: () => void;
}

interface Attempt {
  readonly remark: Caption;
  readonly solved?: boolean;
  /** The step of the hint, once it has been asked for. */
  readonly step?: number;
}

const FRESH: Attempt = { remark: caption('puzzle.task') };

/** A position in which to find a safe cell. A move is judged by proof, never by luck. */
export function Puzzle({ record, index, place, onNext }: PuzzleProps): JSX.Element {
  const { boardOptions } = useData();
  const { announce } = useUi();
  const game = useMemo(() => {
    const header = { ...record.header, winRule: 'open' } as const;
    return new GameState({ ...record, header, log: record.log.slice(0, index) });
  }, [record, index]);
  const { position } = game;
  const guessed = (record.log[index] as Move).cell;
  const [attempt, setAttempt] = useState(FRESH);
  const odds = useEngine((tasks) => tasks.odds(position), [game]);
  const steps = useEngine((tasks) => tasks.hintSteps(position, guessed), [game]);

  function onMove(move: Move): void {
    const opened = cellsOpenedBy(position, move);
    const unsafe = opened.find((cell) => odds?.risks[cell] !== 0);
    if (!odds) return;
    if (unsafe === undefined) game.apply({ ...move, timeMs: game.timeMs });
    const next =
      opened.length === 0
        ? { ...attempt }
        : unsafe === undefined
          ? { remark: caption('puzzle.right'), solved: true }
          : refusal(unsafe, odds.risks[unsafe]!);
    setAttempt(next);
    if (opened.length > 0) announce(spokenOn(board, next.remark));
  }

  function refusal(cell: Cell, risk: number): Attempt {
    const id = risk === 1 ? 'puzzle.mine' : 'puzzle.risky';
    return { remark: caption(id, { risk: chanceOf(risk) }, { wrong: [cell] }) };
  }

  function showStep(step: number): void {
    setAttempt({ ...FRESH, step });
  }

  const board = useBoard({
    name: 'Practice board',
    scene: {
      position,
      subject: guessed,
      locked: attempt.solved,
      overlays: [stepOverlay(position, steps?.[attempt.step ?? -1] ?? attempt.remark)],
    },
    options: { ...boardOptions.value, upright: false },
    onMove,
  });
  useLayoutEffect(() => setAttempt(FRESH), [game]);

  const controls = (
    <div class="row end">
      <button
        type="button"
        aria-disabled={!steps || attempt.solved}
        onClick={() =>
          steps && !attempt.solved && showStep(Math.min((attempt.step ?? -1) + 1, steps.length - 1))
        }
      >
        Hint
      </button>
      <button type="button" class={attempt.solved ? 'primary' : undefined} onClick={onNext}>
        Next position
      </button>
    </div>
  );
  return (
    <Workbench title={PUZZLE_TITLE} board={board} controls={controls}>
      <div>
        <h3>Position {place}</h3>
        <small>
          {sizeName(position)} · {formatDate(record.header.date)} · {game.minesLeft} not flagged
        </small>
      </div>
      <p>
        <Remark caption={attempt.remark} board={board} />
      </p>
      {steps && attempt.step !== undefined && (
        <Stepper
          position={position}
          board={board}
          asked
          steps={steps}
          index={attempt.step}
          onStep={showStep}
        />
      )}
    </Workbench>
  );
}
