import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Room } from '../../../club/answers.ts';
import { isUnderWay } from '../../data/club/membership.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Link } from '../../ui/link.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Absent, Offline } from './frame.tsx';
import { Players, RaceBars, Standings, TimeLeft } from './race-parts.tsx';
import { Race } from './race.tsx';
import { describeRules, describeWinners, roomName, roundName } from './room-words.ts';
import { RoundButton } from './round-button.tsx';
import { entryRoute, HOME, projectorRoute, roomRoute } from './routes.ts';
import { ShareLink, useJoinLinks } from './share-link.tsx';
import { useAct, useMembership } from './use-club.ts';
import { useConfirm } from './use-confirm.tsx';
import { useIsInCharge, useRoom } from './use-room.ts';
import './race.css';

/** One address serves the lobby, the race and its standings, so a reload finds whichever is due. */
export function RoomPage({ id }: { id: string }): JSX.Element {
  const me = useMembership().member.value.id;
  const room = useRoom(id);
  useEntry(room);
  if (!room) return <Absent reason={room === null ? say('race.closed') : undefined} />;
  const { round, players } = room;
  const isIn = players.some((player) => player.id === me);
  const racer = round?.racers.find(({ member }) => member === me);
  if (round && racer && isIn && isUnderWay(room))
    return <Race key={racer.game} room={room} round={round} racer={racer} />;
  return <Lobby room={room} isIn={isIn} />;
}

/** Acts on an `entryRoute` once, so that a reload does not bring back someone who has left. */
function useEntry(room: Room | null | undefined): void {
  const { route, navigate } = useUi();
  const { call } = useMembership();
  const act = useAct();
  const id = route.value.query?.enter && room?.id;
  useEffect(() => {
    if (!id) return;
    navigate(roomRoute(id), { replace: true });
    act(() => call('joinRoom', { room: id }));
  }, [id]);
}

function Lobby({ room, isIn }: { room: Room; isIn: boolean }): JSX.Element {
  const linkTo = useJoinLinks();
  const { round, players } = room;
  return (
    <Screen title={roomName(room)} size="wide">
      <Offline />
      <div class="club-halves lobby">
        <section class="card sheet stack" aria-label={roundName(room)}>
          <div>
            <h3>
              {round?.phase === 'closed' ? describeWinners(room, round) : roundName(room)}{' '}
              {round && <TimeLeft round={round} />}
            </h3>
            <small>{describeRules(room)}</small>
          </div>
          <NextStep room={room} isIn={isIn} />
          {!round ? (
            <Players room={room} />
          ) : round.phase === 'closed' ? (
            <Standings room={room} round={round} />
          ) : (
            <RaceBars round={round} />
          )}
          <OtherSteps room={room} isIn={isIn} />
        </section>
        <section class="card sheet stack" aria-label={say('club.invite')}>
          <div class="club-heading">
            <h3>{say('club.invite')}</h3>
            <span class="badge">{say('race.players', { count: players.length })}</span>
          </div>
          {linkTo && <ShareLink link={linkTo(entryRoute(room.id))} />}
          {round && <Players room={room} />}
        </section>
      </div>
    </Screen>
  );
}

function NextStep({ room, isIn }: { room: Room; isIn: boolean }): JSX.Element {
  const { call } = useMembership();
  const act = useAct();
  const isInCharge = useIsInCharge(room);
  const name = room.players.find(({ id }) => id === room.owner)?.name ?? '';
  return (
    <>
      {!isIn ? (
        <button
          type="button"
          class="primary large"
          onClick={() => act(() => call('joinRoom', { room: room.id }))}
        >
          {say('club.join')}
        </button>
      ) : isUnderWay(room) ? (
        <p class="race-wait">{say('race.fromNext')}</p>
      ) : (
        !isInCharge && <p class="race-wait">{say('race.waiting', { name })}</p>
      )}
      <RoundButton room={room} />
    </>
  );
}

function OtherSteps({ room, isIn }: { room: Room; isIn: boolean }): JSX.Element {
  const { navigate } = useUi();
  const { call } = useMembership();
  const act = useAct();
  const confirm = useConfirm();
  const depart = (how: 'leaveRoom' | 'closeRoom'): Promise<void> =>
    call(how, { room: room.id }).then(() => navigate(HOME, { replace: true }));
  const close = (): void =>
    confirm('race.close', say('race.close.text'), () => depart('closeRoom'));
  return (
    <div class="row">
      <Link to={projectorRoute(room.id)} class="button">
        {say('race.projector')}
      </Link>
      {room.round?.phase === 'closed' && (
        <Link to={projectorRoute(room.id, 'replays')} class="button">
          {say('race.replays')}
        </Link>
      )}
      {isIn && (
        <button type="button" onClick={() => act(() => depart('leaveRoom'))}>
          {say('race.leave')}
        </button>
      )}
      {useIsInCharge(room) && (
        <button type="button" onClick={close}>
          {say('race.close')}
        </button>
      )}
    </div>
  );
}
