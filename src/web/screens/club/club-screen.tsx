import type { JSX } from 'preact';
import type { Club } from '../../data/club/club.ts';
import { useData } from '../../data/data.ts';
import { useStored } from '../../data/use-stored.ts';
import { isClubPage } from '../../platform/club-page.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Empty } from '../../ui/empty.tsx';
import { Screen } from '../../ui/screen.tsx';
import { DailyPage } from './daily.tsx';
import { GamePage } from './game.tsx';
import { HomePage } from './home.tsx';
import { JoinPage } from './join.tsx';
import { MembersPage } from './members.tsx';
import { ProjectorPage } from './projector.tsx';
import { RoomPage } from './room.tsx';
import { ScoresPage } from './scores.tsx';
import { MembershipContext } from './use-club.ts';
import { useSecrets } from './use-secrets.ts';
import './club.css';

export function ClubScreen(): JSX.Element | null {
  const { loadClub } = useData();
  const { data: club } = useStored(async () => (isClubPage() ? loadClub() : null));
  if (club !== null) return club ? <Door club={club} /> : null;
  return (
    <Screen title={say('place.club')}>
      <div class="card">
        <Empty icon="people" text={say('club.none')} />
      </div>
    </Screen>
  );
}

/** Every address in the club asks for a name first, and then leads on. */
function Door({ club }: { club: Club }): JSX.Element | null {
  const isFollowingLink = useSecrets(club);
  const membership = club.membership.value;
  if (isFollowingLink) return null;
  if (!membership || membership.connection.state.value === 'shut-out')
    return <JoinPage club={club} />;
  return (
    <MembershipContext key={membership.token} value={membership}>
      <Inside club={club} />
    </MembershipContext>
  );
}

function Inside({ club }: { club: Club }): JSX.Element {
  const [page, id] = useUi().route.value.part?.split('/') ?? [];
  if (page === 'game' && id) return <GamePage id={id} />;
  if (page === 'room' && id) return <RoomPage id={id} />;
  if (page === 'projector' && id) return <ProjectorPage id={id} />;
  if (page === 'daily') return <DailyPage />;
  if (page === 'scores') return <ScoresPage />;
  return page === 'members' ? <MembersPage club={club} /> : <HomePage />;
}
