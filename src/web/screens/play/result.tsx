import type { JSX } from 'preact';
import type { Recording } from '../../../core/record.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { lazy } from '../../ui/lazy.tsx';
import { reviewRecording } from '../../widgets/go-to.ts';
import { MainFigures } from '../../widgets/stage/result-parts.tsx';
import { ChallengeResult } from './challenge-result.tsx';
import { Loss } from './loss.tsx';
import { Win } from './win.tsx';

const DailyResult = lazy(async () => (await import('./daily-result.tsx')).DailyResult);

/** How the game ended. The time or the verdict and the two main actions come first. */
export function Result({ recording }: { recording: Recording }): JSX.Element {
  const { outcome, header } = usePlay().controller.session.game;
  const Outcome = outcome === 'won' ? Win : Loss;
  return (
    <section class={`result card ${outcome}`} aria-label={say('result.name')}>
      <Outcome recording={recording} actions={<MainActions />}>
        <ChallengeResult record={recording.record} />
        <MainFigures recording={recording} />
        {header.origin === 'daily' && <DailyResult id={header.id} />}
      </Outcome>
      <OtherActions recording={recording} />
    </section>
  );
}

function MainActions(): JSX.Element {
  const { newGame, review } = useCommands();
  return (
    <div class="main-actions">
      <button type="button" class="primary" onClick={newGame.run}>
        {say('result.playAgain')}
      </button>
      <button type="button" onClick={review.run}>
        {say('result.review')}
      </button>
    </div>
  );
}

function OtherActions({ recording }: { recording: Recording }): JSX.Element {
  const { ui } = usePlay();
  const { retry } = useCommands();
  return (
    <div class="row links">
      <button type="button" class="link" onClick={retry.run}>
        {say('command.retry')}
      </button>
      <button
        type="button"
        class="link"
        onClick={() => reviewRecording(ui, recording, { replay: '' })}
      >
        {say('result.replay')}
      </button>
      <button
        type="button"
        class="link"
        onClick={() => reviewRecording(ui, recording, { tab: 'metrics' })}
      >
        {say('result.metrics')}
      </button>
    </div>
  );
}
