import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Cell } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { tileAt, type Position } from '../../../core/position.ts';
import { caption, type Caption } from '../../../explain/caption.ts';
import type { Step } from '../../../explain/step.ts';
import type { MessageId } from '../../../messages/message.ts';
import type { ThemeId } from '../../../patterns/themes.ts';
import { cellsTriedBy, whyNothing, withMark } from '../../../training/scratch.ts';
import { useData } from '../../data/data.ts';

export interface Question {
  readonly position: Position;
  readonly theme?: ThemeId;
  /** For a position from a game: the cell that was opened there. */
  readonly near?: Cell;
}

/** Called once for a question: at its first answer, or at a hint, which counts as a miss. */
export type OnResult = (solved: boolean, theme: ThemeId) => void;

interface Shown {
  /** With the player's flags. */
  readonly position: Position;
  readonly remark: Caption;
  readonly tone?: 'good' | 'bad';
  /** These are shown in the place of the remark. */
  readonly steps?: readonly Step[];
  /** Of a right answer, for whoever asks why. */
  readonly proof: readonly Step[];
}

interface Solving extends Shown {
  readonly play: (move: Move) => void;
  readonly hint: () => void;
  readonly showProof: () => void;
}

/** A shorter wait needs no words. */
const SLOW_MS = 300;

const TASKS: Partial<Record<ThemeId, MessageId>> = {
  'fifty-fifty': 'puzzle.task.fiftyFifty',
  'safest-cell': 'puzzle.task.safest',
  'best-guess': 'puzzle.task.bestGuess',
};

/** A player's way through one question. */
export function useSolving(question: Question, onResult?: OnResult): Solving {
  const { engine } = useData();
  const { theme, near } = question;
  const turn = useMemo(() => {
    const task =
      near === undefined ? ((theme && TASKS[theme]) ?? 'puzzle.task.safe') : 'puzzle.task.mistake';
    const fresh: Shown = { position: question.position, remark: caption(task), proof: [] };
    return { fresh, left: new AbortController(), isBusy: false, isCounted: false };
  }, [question]);
  useLayoutEffect(() => () => turn.left.abort(), [turn]);
  const [state, setState] = useState({ turn, shown: turn.fresh });
  const shown = state.turn === turn ? state.shown : turn.fresh;
  const { position } = shown;

  function show(changes: Partial<Shown>): void {
    setState({ turn, shown: { ...turn.fresh, position, ...changes } });
  }

  function count(solved: boolean, found: ThemeId): void {
    if (!turn.isCounted) onResult?.(solved, theme ?? found);
    turn.isCounted = true;
  }

  /** One job at a time, so that a double tap is one answer. A failure costs the player nothing. */
  async function ask<Answer>(
    job: Parameters<typeof engine.run<Answer>>[0],
    cells: readonly Cell[],
  ): Promise<Answer | undefined> {
    turn.isBusy = true;
    show({ remark: { ...turn.fresh.remark, marks: { move: cells } } });
    const slow = setTimeout(
      () => show({ remark: caption('hint.thinking', undefined, { move: cells }) }),
      SLOW_MS,
    );
    const answer = await engine.run(job, turn.left.signal);
    clearTimeout(slow);
    turn.isBusy = false;
    if (!answer && !turn.left.signal.aborted) show({ remark: caption('puzzle.notJudged') });
    return answer;
  }

  async function answer(cells: readonly Cell[]): Promise<void> {
    const feedback = await ask((tasks) => tasks.checkAnswer(position, cells, theme), cells);
    if (!feedback) return;
    const { isRight, verdict, proof } = feedback;
    if (isRight) show({ remark: verdict, tone: 'good', proof });
    else show({ remark: verdict, tone: 'bad', steps: [verdict, ...proof] });
    count(isRight, feedback.theme);
  }

  async function hint(): Promise<void> {
    if (turn.isBusy) return;
    const found = await ask((tasks) => tasks.showAnswer(position, theme, near), []);
    if (!found) return;
    show({ steps: found.steps });
    count(false, found.theme);
  }

  function play(move: Move): void {
    const { kind, cell } = move;
    if (turn.isBusy || cell === undefined) return;
    const cells = cellsTriedBy(position, move);
    const marked = kind === 'mark' ? withMark(position, cell) : position;
    if (cells.length > 0) void answer(cells);
    else if (tileAt(marked, cell) !== tileAt(position, cell)) show({ position: marked });
    else show({ remark: whyNothing(position, cell) });
  }

  return {
    ...shown,
    play,
    hint: () => void hint(),
    showProof: () => show({ ...shown, steps: shown.proof }),
  };
}
