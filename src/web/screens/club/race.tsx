import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ClubGame, Racer, Room, Round } from '../../../club/answers.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Icon } from '../../ui/icon.tsx';
import { BackToClub, ClubStage, useClubArea } from './club-stage.tsx';
import { Absent } from './frame.tsx';
import { Countdown, RaceBars, TimeLeft } from './race-parts.tsx';
import { roundName } from './room-words.ts';
import { RoundButton } from './round-button.tsx';
import { HOME } from './routes.ts';
import { useAnswer } from './use-club.ts';
import { useConfirm } from './use-confirm.tsx';

interface RaceProps {
  room: Room;
  round: Round;
  /** This member. */
  racer: Racer;
}

export function Race(props: RaceProps): JSX.Element {
  const { data, fault } = useAnswer((call) => call('game', { game: props.racer.game }), []);
  return data ? <RaceBoard {...props} game={data} /> : <Absent reason={fault} />;
}

function RaceBoard({ room, round, racer, game }: RaceProps & { game: ClubGame }): JSX.Element {
  const confirm = useConfirm();
  const area = useClubArea(game);
  const { remote } = area;
  const { running, outcome, penaltyMs } = remote.game;
  // The club makes the first open itself, and another device may end the game.
  const isBehind =
    round.phase === 'racing' && !remote.over && (!running || racer.outcome !== outcome);
  useEffect(() => {
    if (isBehind) remote.refresh();
  }, [isBehind, racer.outcome]);

  const giveUp = (): void =>
    confirm('race.giveUp', say('race.giveUp.text'), () => remote.abandon());
  const cover = !running && !remote.over && (
    <div class="cover">
      <Countdown round={round} />
    </div>
  );
  const button = remote.over ? (
    <BackToClub to={HOME} />
  ) : (
    <button type="button" class="aid" onClick={giveUp}>
      <Icon name="close" />
      <span>{say('race.giveUp')}</span>
    </button>
  );
  return (
    <ClubStage area={area} cover={cover} buttons={button}>
      <section class="race card" aria-label={roundName(room)} data-outcome={outcome}>
        <div class="row">
          <h2>{remote.over ? say('race.finished', { outcome }) : roundName(room)}</h2>
          {penaltyMs > 0 && (
            <span key={penaltyMs} class="badge bad">
              {say('race.penalty', { time: formatTime(penaltyMs, 0) })}
            </span>
          )}
          <TimeLeft round={round} />
          {remote.over && <RoundButton room={room} />}
        </div>
        <div class="race-bars" tabIndex={0} role="group" aria-label={say('race.progress')}>
          <RaceBars round={round} />
        </div>
      </section>
    </ClubStage>
  );
}
