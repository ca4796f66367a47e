import type { JSX } from 'preact';
import { InputError } from '../../../core/input-error.ts';
import type { Challenge } from '../../../formats/challenge.ts';
import { useStored } from '../../data/use-stored.ts';
import { causeOf } from '../../platform/faults.ts';
import { describeSize } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { PLAY } from '../../platform/route.ts';
import { usePlay } from '../../session/play-area.ts';
import { useUi } from '../../ui/context.ts';
import { Empty } from '../../ui/empty.tsx';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Say } from '../../ui/say.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Caveats } from '../../widgets/challenge/caveats.tsx';
import { nameOf, useChallenge } from '../../widgets/challenge/rival.ts';
import { SendButton } from '../../widgets/challenge/send-button.tsx';
import { SideBySide } from '../../widgets/challenge/side-by-side.tsx';
import { WinningTime } from '../../widgets/stage/result-parts.tsx';
import { readAttemptsAt, takeUp, type Attempts } from './attempts.ts';
import './invitation.css';

/** Where a challenge's link leads. Nothing changes until the player takes it up. */
export function ChallengeScreen(): JSX.Element {
  const challenge = useChallenge(useUi().route.value.part ?? '');
  const { playerId } = usePlay().controller.saving;
  return (
    <Screen title={say('challenge.title')}>
      <div class="card sheet">
        {challenge instanceof InputError ? (
          <Empty icon="people" text={causeOf(challenge)}>
            <Link to={PLAY} class="button">
              {say('place.play')}
            </Link>
          </Empty>
        ) : (
          <Opened key={playerId.value} challenge={challenge} />
        )}
      </div>
    </Screen>
  );
}

function Opened({ challenge }: { challenge: Challenge }): JSX.Element {
  const play = usePlay();
  const stored = useStored(() => readAttemptsAt(play, challenge));
  return (
    <Loaded from={stored}>
      {(attempts) => (
        <>
          {attempts.best && !attempts.isOwn ? (
            <SideBySide own={attempts.best} rival={challenge} />
          ) : (
            <Invitation challenge={challenge} isOwn={attempts.isOwn} />
          )}
          <Actions challenge={challenge} attempts={attempts} />
        </>
      )}
    </Loaded>
  );
}

function Invitation({ challenge, isOwn }: { challenge: Challenge; isOwn: boolean }): JSX.Element {
  const { layout, timeMs, caveats, record } = challenge;
  return (
    <div class="invitation">
      <h3>
        <Say id={isOwn ? 'challenge.own' : 'challenge.from'} values={{ name: nameOf(challenge) }} />
      </h3>
      <WinningTime timeMs={timeMs} />
      <b>{describeSize(layout)}</b>
      <Caveats caveats={caveats} />
      {!isOwn && <p>{say('challenge.terms')}</p>}
      {caveats.includes('forgiving') && <small>{say('challenge.noForgiving')}</small>}
      {record.header.winRule === 'flags' && <small>{say('challenge.byFlags')}</small>}
    </div>
  );
}

function Actions({
  challenge,
  attempts: { best, hasWon, isOwn, unfinished },
}: {
  challenge: Challenge;
  attempts: Attempts;
}): JSX.Element {
  const play = usePlay();
  const { header, started, over } = play.controller.session.game;
  const label = unfinished ? 'command.resume' : best ? 'action.tryAgain' : 'challenge.accept';
  return (
    <div class="invitation">
      <div class="row">
        <button
          type="button"
          class={hasWon && !unfinished ? undefined : 'primary large'}
          onClick={() => play.ui.attempt(takeUp(play, challenge, unfinished))}
        >
          {say(label)}
        </button>
        {hasWon && <SendButton win={best!} isReply={!isOwn} />}
      </div>
      {started && !over && header.id !== unfinished && <small>{say('challenge.shelves')}</small>}
    </div>
  );
}
