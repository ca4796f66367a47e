import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Room, Round } from '../../../club/answers.ts';
import { isUnderWay } from '../../data/club/membership.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Pages } from '../../ui/segments.tsx';
import { Absent, Offline } from './frame.tsx';
import { MissedPatterns } from './missed.tsx';
import { Countdown, Players, RaceBars, Standings, TimeLeft } from './race-parts.tsx';
import { Replays } from './replays.tsx';
import { describeRules, describeWinners, roomName, roundName } from './room-words.ts';
import { RoundButton } from './round-button.tsx';
import { entryRoute, HOME, projectorRoute, roomRoute } from './routes.ts';
import { QrCode, useJoinLinks } from './share-link.tsx';
import { useRoom } from './use-room.ts';
import './projector.css';

const SLIDES = {
  standings: 'race.standings',
  replays: 'race.replays',
  patterns: 'race.patterns',
} as const;
type Slide = keyof typeof SLIDES;

const STANDINGS_MS = 10_000;
/** Past so many racers, a list takes another column, and then smaller letters. */
const ROWS = 10;

/**
 * A room for a wall. After each round it goes through its slides by itself, unless `?show` holds it
 * on one.
 */
export function ProjectorPage({ id }: { id: string }): JSX.Element {
  const { route, navigate } = useUi();
  const room = useRoom(id);
  const reached = useSignal<Slide>('standings');
  const held = (Object.keys(SLIDES) as Slide[]).find((each) => each === route.value.query?.show);
  const closed = room?.round?.phase === 'closed' ? room.round : undefined;
  useEffect(() => {
    reached.value = 'standings';
    if (isUnderWay(room) && held) navigate(projectorRoute(id), { replace: true });
    const timer = closed && setTimeout(() => (reached.value = 'replays'), STANDINGS_MS);
    return () => clearTimeout(timer);
  }, [closed?.id]);
  if (!room) return <Absent reason={room === null ? say('race.closed') : undefined} />;

  const { round, players } = room;
  const slide = held ?? reached.value;
  const pages = Object.entries(SLIDES).map(([each, label]) => ({
    label: say(label),
    to: projectorRoute(id, each),
    current: each === slide,
  }));
  const tools = (
    <>
      {round && <TimeLeft round={round} />}
      {closed && <Pages label={say('race.projector')} pages={pages} />}
      <RoundButton room={room} />
      <Link to={roomRoute(id)} class="button icon-button" aria-label={say('action.close')}>
        <Icon name="close" />
      </Link>
    </>
  );
  const title = closed ? describeWinners(room, closed) : round ? roundName(room) : roomName(room);
  const count = Math.max(players.length, room.standings.length);
  return (
    <Screen title={title} size="full" tools={tools}>
      <Offline />
      <div
        class="projector card"
        style={{ '--columns': Math.ceil(Math.sqrt(count / ROWS)) }}
        data-crowded={count > ROWS || undefined}
      >
        {!round ? (
          <Welcome room={room} />
        ) : round.phase === 'countdown' ? (
          <Countdown round={round} />
        ) : round.phase === 'racing' ? (
          <RaceBars round={round} />
        ) : (
          <Afterwards {...{ room, round, slide }} onReplayed={() => (reached.value = 'patterns')} />
        )}
      </div>
    </Screen>
  );
}

function Welcome({ room }: { room: Room }): JSX.Element {
  const linkTo = useJoinLinks();
  return (
    <div class="projector-welcome">
      <div>{linkTo && <QrCode link={linkTo(entryRoute(room.id))} />}</div>
      <div class="stack">
        <h3>{say('race.scan')}</h3>
        <small dir="ltr" translate={false}>
          {linkTo?.(HOME)}
        </small>
        <small>{describeRules(room)}</small>
        <Players room={room} />
      </div>
    </div>
  );
}

interface AfterwardsProps {
  room: Room;
  round: Round;
  slide: Slide;
  onReplayed: () => void;
}

function Afterwards({ room, round, slide, onReplayed }: AfterwardsProps): JSX.Element {
  if (slide === 'standings') return <Standings room={room} round={round} />;
  if (slide === 'replays') return <Replays room={room} latest={round} onEnd={onReplayed} />;
  return <MissedPatterns room={room} round={round} />;
}
