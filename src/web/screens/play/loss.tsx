import type { JSX } from 'preact';
import type { Recording } from '../../../core/record.ts';
import { causeOfLoss } from '../../../review/digest.ts';
import { explainRematch } from '../../../review/opinion.ts';
import type { ReviewedMove } from '../../../review/review.ts';
import { useEngine } from '../../data/use-engine.ts';
import { useRematch } from '../../data/use-opinions.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { canRun, useCommands } from '../../ui/commands.ts';
import { Failure } from '../../widgets/failure.tsx';
import { reviewRecording } from '../../widgets/go-to.ts';
import { LossReason, LossVerdict } from '../../widgets/stage/result-parts.tsx';
import { Headline, type OutcomeProps } from './headline.tsx';

/** Whether it was you or the odds. */
export function Loss({ recording, actions, children }: OutcomeProps): JSX.Element {
  const { result: move, retry } = useEngine((tasks) => tasks.reviewLoss(recording.record), []);
  const rematch = useRematch(recording.record);
  const { aids, board } = usePlay();
  return (
    <>
      <Headline title={say('result.lost')}>
        <LossVerdict move={move} />
      </Headline>
      <div class="lead" aria-live="polite">
        {move && <LossReason move={move} board={board} overlay={aids.verdict} />}
        {retry && <Failure retry={retry} />}
      </div>
      {actions}
      <WaysOn recording={recording} move={move} />
      {children}
      <small class="rematch">{rematch && say(explainRematch(rematch))}</small>
    </>
  );
}

function WaysOn({ recording, move }: { recording: Recording; move?: ReviewedMove }): JSX.Element {
  const play = usePlay();
  const { ui } = play;
  const { undo, noGuessGame } = useCommands();
  const wasBadLuck = move && causeOfLoss(move) === 'bad-luck';

  function playFair(): void {
    play.data.changeSettings({ guesses: 'fair' });
    play.switchTo(() => play.controller.restart());
    ui.notify(say('picker.fair.detail'));
  }

  return (
    <div class="row links">
      {/* A tall window gives the dock's place to the result. */}
      <button
        type="button"
        class="link instead-of-dock"
        disabled={!canRun(undo)}
        onClick={undo.run}
      >
        {say('command.undo')}
      </button>
      {move && (
        <button
          type="button"
          class="link"
          onClick={() => reviewRecording(ui, recording, { before: String(move.index) })}
        >
          {say(move.mistake && move.best?.risk === 0 ? 'result.showProof' : 'result.showOdds')}
        </button>
      )}
      {wasBadLuck && !recording.record.header.guesses && (
        <button type="button" class="link" onClick={playFair}>
          {say('result.fair')}
        </button>
      )}
      {move?.verdict === 'forced-guess' && (
        <button type="button" class="link" onClick={noGuessGame.run}>
          {say('result.noGuess')}
        </button>
      )}
    </div>
  );
}
