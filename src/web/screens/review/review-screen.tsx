import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Recording } from '../../../core/record.ts';
import { useData } from '../../data/data.ts';
import type { Database } from '../../data/storage/database.ts';
import { readRecord } from '../../data/storage/history.ts';
import { readPlayers } from '../../data/storage/players.ts';
import { useStored } from '../../data/use-stored.ts';
import { isClubPage } from '../../platform/club-page.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Empty } from '../../ui/empty.tsx';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Viewer } from './viewer.tsx';

export function ReviewScreen(): JSX.Element {
  const { part = '', payload } = useUi().route.value;
  const { db, loadClub } = useData();
  // Only once, so that a change to storage does not wind the replay back.
  const reading = useMemo(
    async () =>
      (payload as Recording | null) ??
      (await readRecording(db, part)) ??
      (isClubPage() ? (await loadClub()).recordingOf(part) : null),
    [],
  );
  const stored = useStored(() => reading);
  const recording = stored.data;
  if (recording) return <Viewer recording={recording} />;
  return (
    <Screen title={say('review.title')}>
      <div class="card sheet">
        <Loaded from={stored}>
          {() => (
            <Empty icon="search" text={say('review.notFound')}>
              <Link class="button primary" to={{ screen: 'progress' }}>
                {say('review.toGames')}
              </Link>
            </Empty>
          )}
        </Loaded>
      </div>
    </Screen>
  );
}

async function readRecording(db: Database, id: string): Promise<Recording | null> {
  const [filed, players] = await Promise.all([readRecord(db, id), readPlayers(db)]);
  if (!filed) return null;
  const player = players.find((each) => each.id === filed.playerId)?.name;
  return { record: filed.game.record, track: filed.track, player };
}
