// What a room's own screen and its projector both show.

import type { JSX } from 'preact';
import type { Racer, Room, Round } from '../../../club/answers.ts';
import { formatCount, formatPercent, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Link } from '../../ui/link.tsx';
import { Table } from '../../ui/table.tsx';
import { useRenderAfter } from '../../ui/use-render-after.ts';
import { ProgressBars } from '../../widgets/progress-bars.tsx';
import { nameColumn, placeColumn } from './columns.tsx';
import { reviewRoute } from './routes.ts';
import { useMembership } from './use-club.ts';

/** A round shows how long it has left only when that begins to matter. */
const LAST_SECONDS = 60;

/** The leader first. */
export function inOrder({ racers }: Round): Racer[] {
  const placeOf = ({ place }: Racer): number => place ?? racers.length + 1;
  return racers.toSorted((a, b) => placeOf(a) - placeOf(b) || b.opened - a.opened);
}

export function RaceBars({ round }: { round: Round }): JSX.Element {
  const me = useMembership().member.value.id;
  const runners = inOrder(round).map(({ member, name, opened, outcome, timeMs }) => ({
    id: member,
    name,
    share: opened / round.safeCells,
    isYou: member === me,
    outcome: outcome === 'unfinished' ? undefined : outcome === 'won' ? outcome : ('lost' as const),
    note:
      outcome === 'unfinished'
        ? undefined
        : outcome === 'won'
          ? formatTime(timeMs!, 1)
          : say('race.out'),
  }));
  return <ProgressBars label={say('race.progress')} runners={runners} />;
}

/** Whole seconds until a moment on the server's clock. */
function useSecondsUntil(moment: number): number {
  const leftMs = moment - useMembership().connection.now();
  useRenderAfter(leftMs > 0 ? leftMs % 1000 || 1000 : undefined);
  return Math.max(Math.ceil(leftMs / 1000), 0);
}

export function Countdown({ round }: { round: Round }): JSX.Element {
  const seconds = useSecondsUntil(round.startsAt);
  return (
    <p class="countdown" aria-live="assertive">
      {seconds > 0 ? formatCount(seconds) : say('race.start')}
    </p>
  );
}

export function TimeLeft({ round }: { round: Round }): JSX.Element | null {
  const seconds = useSecondsUntil(round.endsAt);
  if (seconds > LAST_SECONDS || round.phase !== 'racing') return null;
  return <span class="badge amber">{say('race.timeLeft', { seconds })}</span>;
}

/** The match so far, with the latest round's result beside each racer's points. */
export function Standings({ room, round }: { room: Room; round: Round }): JSX.Element {
  const me = useMembership().member.value.id;
  const rows = room.standings.map((standing) => ({
    ...standing,
    racer: round.racers.find(({ member }) => member === standing.member),
  }));
  function resultOf({ game, outcome, timeMs, opened, penaltyMs }: Racer): JSX.Element {
    const share = Math.floor((100 * opened) / round.safeCells) / 100;
    return (
      <>
        {penaltyMs > 0 && (
          <span class="badge bad">{say('race.penalty', { time: formatTime(penaltyMs, 0) })}</span>
        )}{' '}
        <Link to={reviewRoute(game)}>
          {outcome === 'won' ? formatTime(timeMs!, 2) : formatPercent(share)}
        </Link>
      </>
    );
  }
  return (
    <div class="standings">
      <Table<(typeof rows)[number]>
        label={say('race.standings')}
        rows={rows}
        limit={rows.length}
        isCurrent={({ member }) => member === me}
        columns={[
          placeColumn(),
          nameColumn(),
          {
            id: 'round',
            name: say('race.round', { number: round.number }),
            numeric: true,
            cell: ({ racer }) => racer && resultOf(racer),
          },
          {
            id: 'points',
            name: say('race.points'),
            numeric: true,
            cell: ({ points }) => <b>{formatCount(points)}</b>,
          },
        ]}
      />
    </div>
  );
}

export function Players({ room }: { room: Room }): JSX.Element {
  return (
    <ul class="race-players" aria-label={say('race.players', { count: room.players.length })}>
      {room.players.map(({ id, name }) => (
        <li key={id}>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}
