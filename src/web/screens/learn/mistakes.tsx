import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isThemeId } from '../../../patterns/themes.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { useData } from '../../data/data.ts';
import type { GameDigest } from '../../data/storage/digests.ts';
import { readRecord, readSummaries } from '../../data/storage/history.ts';
import { useStored } from '../../data/use-stored.ts';
import type { Training } from '../../data/use-training.ts';
import { sizeName } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { randomId } from '../../platform/random-id.ts';
import { PLAY } from '../../platform/route.ts';
import { useUi } from '../../ui/context.ts';
import { Empty } from '../../ui/empty.tsx';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { formatPlayed } from '../../widgets/dates.ts';
import { useDigests } from '../../widgets/use-digests.tsx';
import { Deck, type Miss, type Problem } from './deck.ts';
import { Awaited, Page } from './page.tsx';
import { LessonNote } from './puzzle-parts.tsx';
import { Puzzle } from './puzzle.tsx';
import { PUZZLES } from './routes.ts';
import { useQueue } from './use-queue.ts';

/** Older mistakes say little about today's player. */
const LATEST_GAMES = 1000;

/** Deals from the current player's games, or those that `?player`, `?category` and `?ranked` pick. */
export function Mistakes({ training }: { training: Training }): JSX.Element {
  const { route } = useUi();
  const { db, settings } = useData();
  const { player = settings.peek().playerId, category, ranked } = route.value.query ?? {};
  const isPicked = (game: Summary): boolean =>
    game.playerId === player &&
    game.category === (category ?? game.category) &&
    (game.ranked || ranked === undefined);
  const stored = useStored(async () => (await readSummaries(db)).filter(isPicked));
  const latest = useMemo(
    () => stored.data?.slice(-LATEST_GAMES) ?? [],
    [stored.data === undefined],
  );
  const { digests, progress } = useDigests(latest);
  const misses = useMemo(() => (progress ? [] : shuffled(missesIn(digests))), [!progress, latest]);
  if (misses.length > 0) return <Dealer misses={misses} training={training} />;
  return (
    <Page>
      <Loaded from={stored}>{() => progress ?? <Elsewhere text={say('mistakes.none')} />}</Loaded>
    </Page>
  );
}

interface Turn {
  readonly id: string;
  readonly number: number;
  readonly problem: Problem;
}

function Dealer({
  misses,
  training,
}: {
  misses: readonly Miss[];
  training: Training;
}): JSX.Element {
  const { db } = useData();
  const [deck] = useState(
    () => new Deck(misses, async (id) => (await readRecord(db, id))?.game.record),
  );
  async function deal(_: AbortSignal, after?: Turn): Promise<Turn | null | undefined> {
    try {
      const problem = await deck.deal();
      return problem ? { id: randomId(), number: (after?.number ?? 0) + 1, problem } : null;
    } catch (error) {
      db.reportFault(error);
      return undefined;
    }
  }
  const { current, state, advance } = useQueue(deal);
  if (state === 'ended') {
    return (
      <Page>
        <Elsewhere text={say('mistakes.allDone')} />
      </Page>
    );
  }
  if (!current) return <Awaited retry={state === 'failed' && advance} />;

  const { id, number, problem } = current;
  const attempt = training.log.findLast((each) => each.id === id);
  const theme = attempt?.kind === 'puzzle' ? attempt.theme : '';
  const source = { size: sizeName(problem.position), date: formatPlayed(problem.header) };
  return (
    <Puzzle
      question={problem}
      heading={{
        title: say('mistakes.name'),
        detail: isThemeId(theme) ? (
          <LessonNote theme={theme} />
        ) : (
          <small>{say('mistakes.place', { number })}</small>
        ),
      }}
      onResult={(solved, found) => training.record({ id, kind: 'puzzle', theme: found, solved })}
      onward={{ label: say('puzzle.next'), run: advance }}
      tools={
        <button type="button" onClick={advance}>
          {say('mistakes.skip')}
        </button>
      }
      about={<p>{say('mistakes.source', source)}</p>}
    />
  );
}

function Elsewhere({ text }: { text: string }): JSX.Element {
  return (
    <Empty icon="undo" text={text}>
      <Link class="button primary large" to={PLAY}>
        {say('learn.play')}
      </Link>
      <Link class="button large" to={PUZZLES}>
        {say('next.puzzles.go')}
      </Link>
    </Empty>
  );
}

function missesIn(digests: readonly GameDigest[]): Miss[] {
  return digests.flatMap(({ id, missed }) =>
    Object.values(missed)
      .flat()
      .map((index) => ({ id, index })),
  );
}

function shuffled<Item>(items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
