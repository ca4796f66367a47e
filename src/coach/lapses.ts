// The clicks that a game could have done without.

import type { Click, Play } from './clicks.ts';

/** All but a poor trade are wasted clicks. */
export const LAPSE_KINDS = ['unused-flag', 'no-change', 'unflag', 'poor-trade'] as const;
export type LapseKind = (typeof LAPSE_KINDS)[number];

export interface Lapse {
  readonly kind: LapseKind;
  /** For a poor trade, its chord, or the flag that its several chords share. */
  readonly click: Click;
  /** The clicks that it took, and the plain opens that it spared. A wasted click has 1 and 0. */
  readonly cost: number;
  readonly saved: number;
  /** The other chords and flags of a poor trade. */
  readonly others: readonly Click[];
}

/** For each flag, the chords that rest on it. */
type Uses = Map<Click, Set<Click>>;

/** In order of play. No click is in two, so the clicks that they lose can be added up. */
export function findLapses({ clicks, excused }: Play): Lapse[] {
  const chords = clicks.filter(
    ({ kind, effect, undone }) => kind === 'chord' && effect === 'reveal' && !undone,
  );
  const uses: Uses = new Map();
  for (const chord of chords) {
    for (const flag of chord.flags) uses.set(flag, (uses.get(flag) ?? new Set()).add(chord));
  }
  const wasted: Lapse[] = [];
  for (const click of clicks) {
    const kind = wasteOf(click, uses.has(click) || excused.has(click));
    if (kind) wasted.push({ kind, click, cost: 1, saved: 0, others: [] });
  }
  for (const flag of excused) uses.delete(flag);
  return [...wasted, ...findPoorTrades(chords, uses)].sort((a, b) => a.click.index - b.click.index);
}

export function clicksLost(lapses: readonly Lapse[]): number {
  return lapses.reduce((sum, { cost, saved }) => sum + cost - saved, 0);
}

function wasteOf({ effect }: Click, isUsed: boolean): LapseKind | undefined {
  if (effect === 'nothing') return 'no-change';
  if (effect === 'unflag') return 'unflag';
  return effect === 'flag' && !isUsed ? 'unused-flag' : undefined;
}

/**
 * Strikes out each chord that plain opens would have beaten, with the flags that only it needed, and
 * then each flag with all its chords. What is struck out is taken off `uses`.
 */
function findPoorTrades(chords: readonly Click[], uses: Uses): Lapse[] {
  const trades: Lapse[] = [];
  const weigh = (click: Click, struck: readonly Click[]): void => {
    const freed = flagsOnlyFor(struck, uses);
    const cost = struck.length + freed.length;
    const saved = struck.reduce((sum, { gained }) => sum + gained, 0);
    if (cost <= saved) return;
    const others = [...struck, ...freed].filter((other) => other !== click);
    trades.push({ kind: 'poor-trade', click, cost, saved, others });
    for (const chord of struck) {
      for (const flag of chord.flags) uses.get(flag)?.delete(chord);
    }
  };
  // A chord that hit a mine has worse to answer for than its price.
  for (const chord of chords) if (!chord.lost) weigh(chord, [chord]);
  for (const [flag, users] of uses) {
    const struck = [...users];
    if (!struck.some(({ lost }) => lost)) weigh(struck.length === 1 ? struck[0]! : flag, struck);
  }
  return trades;
}

/** The flags that no chord but these rests on. */
function flagsOnlyFor(chords: readonly Click[], uses: Uses): Click[] {
  const only: Click[] = [];
  for (const { flags } of chords) {
    for (const flag of flags) {
      const users = uses.get(flag);
      const sharing = chords.filter((chord) => users?.has(chord));
      if (sharing.length === users?.size && !only.includes(flag)) only.push(flag);
    }
  }
  return only;
}
