import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Summary } from '../../../scoring/summary.ts';
import { useData } from '../../data/data.ts';
import type { GameDigest } from '../../data/storage/digests.ts';
import { readRecord, readSummaries } from '../../data/storage/history.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { PLAY } from '../../platform/route.ts';
import { useUi } from '../../ui/context.ts';
import { Empty } from '../../ui/empty.tsx';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useDigests } from '../../widgets/use-digests.tsx';
import { Deck, type Miss, type Problem } from './deck.ts';
import { Puzzle } from './puzzle.tsx';

/** Older mistakes say little about today's player. */
const LATEST_GAMES = 1000;
const ROUND = 10;

/** Deals from the current player's games, or those that `?player`, `?category` and `?ranked` pick. */
export function Mistakes({ tabs }: { tabs: JSX.Element }): JSX.Element {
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
  if (misses.length > 0) return <Dealer misses={misses} tabs={tabs} />;
  return (
    <Page tabs={tabs}>
      <Loaded from={stored}>{() => progress ?? <GoPlay text={say('practice.none')} />}</Loaded>
    </Page>
  );
}

interface Round {
  readonly problems: readonly Problem[];
  /** Dealt ahead, to know whether there is another round. */
  readonly next: readonly Problem[];
  readonly done: number;
}

function Dealer({ misses, tabs }: { misses: readonly Miss[]; tabs: JSX.Element }): JSX.Element {
  const { attempt } = useUi();
  const { db } = useData();
  const deck = useMemo(
    () => new Deck(misses, async (id) => (await readRecord(db, id))?.game.record),
    [misses],
  );
  const round = useSignal<Round | undefined>(undefined);

  async function begin(dealt?: readonly Problem[]): Promise<void> {
    round.value = undefined;
    const problems = dealt ?? (await deck.deal(ROUND));
    round.value = { problems, next: await deck.deal(ROUND), done: 0 };
  }
  useLayoutEffect(() => attempt(begin()), [deck]);

  if (!round.value) return <Page tabs={tabs}>{say('list.loading')}</Page>;
  const { problems, next, done } = round.value;
  const problem = problems[done];
  if (problem) {
    return (
      <Puzzle
        {...problem}
        tabs={tabs}
        place={say('practice.place', { number: done + 1, count: problems.length })}
        onNext={() => (round.value = { problems, next, done: done + 1 })}
      />
    );
  }
  return (
    <Page tabs={tabs}>
      {next.length === 0 ? (
        <GoPlay text={say('practice.allDone')} />
      ) : (
        <Empty icon="hint" text={say('practice.roundDone')}>
          <button type="button" class="primary large" onClick={() => attempt(begin(next))}>
            {say('practice.more', { count: next.length })}
          </button>
        </Empty>
      )}
    </Page>
  );
}

function Page({ tabs, children }: { tabs: JSX.Element; children: ComponentChildren }): JSX.Element {
  return (
    <Screen title={say('place.learn')} size="wide" tools={tabs}>
      <div class="card sheet">{children}</div>
    </Screen>
  );
}

function GoPlay({ text }: { text: string }): JSX.Element {
  return (
    <Empty icon="hint" text={text}>
      <Link class="button primary large" to={PLAY}>
        {say('practice.play')}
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
