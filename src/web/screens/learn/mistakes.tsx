import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GameRecord } from '../../../core/record.ts';
import { useDigests } from '../../widgets/use-digests.tsx';
import type { GameDigest } from '../../data/storage/digests.ts';
import { readRecord, readSummaries } from '../../data/storage/history.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { useStored } from '../../data/use-stored.ts';
import { Screen } from '../../ui/screen.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Puzzle, PUZZLE_TITLE } from './puzzle.tsx';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';

/** Older mistakes say little about today's player. */
const LATEST_GAMES = 1000;

/** The move of a stored game that passed over a safe cell. */
interface Miss {
  readonly id: string;
  readonly index: number;
}

/** Deals from the current player's games, or those that `?player`, `?category` and `?ranked` pick. */
export function Mistakes(): JSX.Element {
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
  if (misses.length > 0) return <Dealer misses={misses} />;
  return (
    <Screen title={PUZZLE_TITLE}>
      <Loaded from={stored}>
        {() =>
          progress ?? (
            <p>
              Nothing to practise yet. When you guess while a cell is safe, that position appears
              here.
            </p>
          )
        }
      </Loaded>
    </Screen>
  );
}

function Dealer({ misses }: { misses: readonly Miss[] }): JSX.Element | null {
  const { attempt } = useUi();
  const { db, settings } = useData();
  const dealt = useSignal<{ number: number; record: GameRecord; index: number } | undefined>(
    undefined,
  );

  /** Passes over a game that has been deleted meanwhile. */
  async function deal(from: number): Promise<void> {
    for (let tried = 0; tried < misses.length; tried++) {
      const number = (from + tried) % misses.length;
      const { id, index } = misses[number]!;
      const filed = await readRecord(db, id);
      if (filed) return void (dealt.value = { number, record: filed.game.record, index });
    }
  }
  useLayoutEffect(() => attempt(deal(0)), [misses]);

  if (!dealt.value) return null;
  const { number, record, index } = dealt.value;
  return (
    <Puzzle
      record={record}
      index={index}
      place={`${number + 1} of ${misses.length}`}
      onNext={() => attempt(deal(number + 1))}
    />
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
