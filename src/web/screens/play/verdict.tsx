import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Outcome } from '../../../core/game-state.ts';
import type { Recording } from '../../../core/record.ts';
import { stepOverlay } from '../../board/overlays/step.ts';
import { say } from '../../platform/language.ts';
import { explainOutcome } from '../../../review/explain-game.ts';
import { explainMove } from '../../../review/explain-move.ts';
import { explainRematch } from '../../../review/opinion.ts';
import type { ReviewedMove } from '../../../review/review.ts';
import { useEngine } from '../../data/use-engine.ts';
import { useRematch } from '../../data/use-opinions.ts';
import { useUi } from '../../ui/context.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { Failure } from '../../widgets/failure.tsx';
import { reviewRecording } from '../../widgets/go-to.ts';
import { Remark } from '../../widgets/proof/remark.tsx';

/** Whether it was you or the odds, for the game that has just ended. */
export function Verdict({
  outcome,
  recording,
}: {
  outcome: Outcome;
  recording: Recording;
}): JSX.Element {
  const { record } = recording;
  const { result: loss, retry } = useEngine(
    outcome === 'lost' && ((tasks) => tasks.reviewLoss(record)),
    [],
  );
  const { result: win, retry: retryWin } = useEngine(
    outcome === 'won' && ((tasks) => tasks.reviewGame(record)),
    [],
  );
  return (
    <div class="sentence" aria-live="polite">
      <Failure retry={retry ?? retryWin} />
      {loss && <Loss recording={recording} move={loss} />}
      {win && (
        <p>
          <Remark caption={explainOutcome(win)} />
        </p>
      )}
    </div>
  );
}

function Loss({ recording, move }: { recording: Recording; move: ReviewedMove }): JSX.Element {
  const ui = useUi();
  const { aids, board } = usePlay();
  const commands = useCommands();
  const rematch = useRematch(recording.record);
  const remark = explainMove(move);
  const overlay = useMemo(() => stepOverlay(board.scene.position, remark), [move]);
  useLayoutEffect(() => {
    aids.verdict.value = overlay;
    return () => (aids.verdict.value = undefined);
  }, [overlay]);
  return (
    <>
      <p>
        <Remark caption={remark} board={board} />
      </p>
      <div class="row links">
        <button
          type="button"
          class="link"
          onClick={() => reviewRecording(ui, recording, { before: String(move.index) })}
        >
          {remark.marks.safe === undefined ? 'Show the odds' : 'Show the proof'}
        </button>
        {move.verdict === 'forced-guess' && (
          <button type="button" class="link" onClick={commands.noGuessGame.run}>
            Play a no-guess board
          </button>
        )}
      </div>
      <small class="rematch">{rematch && say(explainRematch(rematch))}</small>
    </>
  );
}
