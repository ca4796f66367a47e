import type { ComponentChildren, JSX } from 'preact';
import type { MessageId } from '../../../messages/message.ts';
import type { Stored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Empty } from '../../ui/empty.tsx';
import { Link } from '../../ui/link.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Pages } from '../../ui/segments.tsx';
import { HOME } from './routes.ts';
import { useMembership } from './use-club.ts';

const PAGES: readonly { part?: string; label: MessageId }[] = [
  { label: 'place.play' },
  { part: 'daily', label: 'place.daily' },
  { part: 'scores', label: 'progress.scores' },
  { part: 'members', label: 'club.members' },
];

/** One of the club's own pages. */
export function ClubPage({ children }: { children: ComponentChildren }): JSX.Element {
  const here = useUi().route.value.part;
  // The chip beside it names the local player, who may go by another name.
  const { name } = useMembership().member.value;
  const pages = PAGES.map(({ part, label }) => ({
    label: say(label),
    to: { screen: 'club', part } as const,
    current: part === here,
  }));
  return (
    <Screen
      title={say('category.with', { name: say('place.club'), detail: name })}
      size="wide"
      tools={<Pages label={say('club.pages')} pages={pages} />}
    >
      <Offline />
      {children}
    </Screen>
  );
}

export function Offline(): JSX.Element | null {
  if (useMembership().connection.state.value !== 'offline') return null;
  return (
    <p class="club-trouble" role="alert">
      {say('club.reconnecting')}
    </p>
  );
}

/** Shows an answer once it has come. */
export function Answered<Data>({
  from: { data, fault },
  children,
}: {
  from: Stored<Data>;
  children: (data: Data) => ComponentChildren;
}): JSX.Element {
  if (data !== undefined) return <>{children(data)}</>;
  return <p class={fault ? 'club-note fault' : 'club-note'}>{fault ?? say('list.loading')}</p>;
}

/** In place of a game or a room that has not come, or is not there. */
export function Absent({ reason }: { reason?: string }): JSX.Element {
  return (
    <Screen title={say('place.club')}>
      <Offline />
      {reason && (
        <div class="card">
          <Empty icon="people" text={reason}>
            <Link to={HOME} class="button primary">
              {say('club.back')}
            </Link>
          </Empty>
        </div>
      )}
    </Screen>
  );
}
