import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { GameState } from '../../../core/game-state.ts';
import type { Cell } from '../../../core/grid.ts';
import { cellsOpenedBy, type Move } from '../../../core/move.ts';
import { caption, type Caption } from '../../../explain/caption.ts';
import { chanceOf } from '../../../explain/chance.ts';
import { stepOverlay } from '../../board/overlays/step.ts';
import { useData } from '../../data/data.ts';
import { useEngine } from '../../data/use-engine.ts';
import { sizeName } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Icon } from '../../ui/icon.tsx';
import { formatPlayed } from '../../widgets/dates.ts';
import { Failure } from '../../widgets/failure.tsx';
import { Remark, spokenOn } from '../../widgets/proof/remark.tsx';
import { Stepper } from '../../widgets/proof/stepper.tsx';
import { useStudyBoard } from '../../widgets/workbench/use-study-board.ts';
import { Headline, Workbench } from '../../widgets/workbench/workbench.tsx';
import type { Problem } from './deck.ts';
import './puzzle.css';

interface PuzzleProps extends Problem {
  tabs: JSX.Element;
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
export function Puzzle({ record, index, tabs, place, onNext }: PuzzleProps): JSX.Element {
  const { settings } = useData();
  const { announce } = useUi();
  const game = useMemo(() => {
    const header = { ...record.header, winRule: 'open' } as const;
    return new GameState({ ...record, header, log: record.log.slice(0, index) });
  }, [record, index]);
  const { position } = game;
  const guessed = (record.log[index] as Move).cell;
  const [attempt, setAttempt] = useState(FRESH);
  const { result: odds, retry } = useEngine((tasks) => tasks.odds(position), [game]);
  const { result: steps, retry: retryHint } = useEngine(
    (tasks) => tasks.hintSteps(position, guessed),
    [game],
  );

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

  const board = useStudyBoard({
    name: say('practice.board'),
    scene: {
      position,
      subject: guessed,
      locked: attempt.solved,
      overlays: [stepOverlay(position, steps?.[attempt.step ?? -1] ?? attempt.remark)],
    },
    purpose: 'playing',
    upright: settings.value.upright,
    onMove,
  });
  useLayoutEffect(() => setAttempt(FRESH), [game]);

  const { solved, step, remark } = attempt;
  const note = (
    <div class="puzzle">
      {steps && step !== undefined ? (
        <Stepper {...{ position, board, steps }} asked index={step} onStep={showStep} />
      ) : (
        <p>
          <Remark caption={remark} board={board} />
        </p>
      )}
      <Failure retry={retry ?? retryHint} />
      <div class="row">
        <button
          type="button"
          aria-disabled={!steps || solved}
          onClick={() => steps && !solved && showStep(Math.min((step ?? -1) + 1, steps.length - 1))}
        >
          <Icon name="hint" />
          {say('command.hint')}
        </button>
        <button type="button" class={solved ? 'primary' : undefined} onClick={onNext}>
          {say(solved ? 'practice.next' : 'practice.skip')}
        </button>
      </div>
    </div>
  );
  const source = {
    size: sizeName(position),
    date: formatPlayed(record.header),
    mines: game.minesLeft,
  };
  return (
    <Workbench
      title={say('place.learn')}
      tabs={tabs}
      lead={
        <Headline tone={solved ? 'good' : undefined} detail={place}>
          {say(solved ? 'practice.solved' : 'practice.task')}
        </Headline>
      }
      board={board}
      note={note}
      about={<p>{say('practice.source', source)}</p>}
    />
  );
}
