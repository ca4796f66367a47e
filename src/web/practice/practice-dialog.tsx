import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GameRecord } from '../../core/record.ts';
import { useDigests } from '../review/use-digests.tsx';
import { settings } from '../settings/settings.ts';
import { attempt } from '../storage/attempt.ts';
import type { GameDigest } from '../storage/digests.ts';
import { readRecord, readSummaries } from '../storage/history.ts';
import type { Summary } from '../../scoring/summary.ts';
import { useStored } from '../storage/use-stored.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Puzzle, PUZZLE_TITLE } from './puzzle.tsx';

/** Older mistakes say little about today's player. */
const LATEST_GAMES = 1000;

/** The move of a stored game that passed over a safe cell. */
interface Miss {
  readonly id: string;
  readonly index: number;
}

/** Deals from `games`, by default those of the current player. */
export function PracticeDialog({ games }: { games?: readonly Summary[] }): JSX.Element {
  const { playerId } = settings.peek();
  const stored = useStored(
    async () => games ?? (await readSummaries()).filter((game) => game.playerId === playerId),
  );
  const latest = useMemo(
    () => stored.data?.slice(-LATEST_GAMES) ?? [],
    [stored.data === undefined],
  );
  const { digests, progress } = useDigests(latest);
  const misses = useMemo(() => (progress ? [] : shuffled(missesIn(digests))), [!progress, latest]);
  if (misses.length > 0) return <Dealer misses={misses} />;
  return (
    <Dialog title={PUZZLE_TITLE}>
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
    </Dialog>
  );
}

function Dealer({ misses }: { misses: readonly Miss[] }): JSX.Element | null {
  const dealt = useSignal<{ number: number; record: GameRecord; index: number } | undefined>(
    undefined,
  );

  /** Passes over a game that has been deleted meanwhile. */
  async function deal(from: number): Promise<void> {
    for (let tried = 0; tried < misses.length; tried++) {
      const number = (from + tried) % misses.length;
      const { id, index } = misses[number]!;
      const filed = await readRecord(id);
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
