// The few things that cost a game the most time, each as one sentence.

import { neighbours, squaredDistance, type Cell, type Grid } from '../core/grid.ts';
import { message, type Message, type MessageId } from '../messages/message.ts';
import type { Click } from './clicks.ts';
import type { Gap } from './gaps.ts';
import { clicksLost, LAPSE_KINDS, type Lapse, type LapseKind } from './lapses.ts';
import type { Stretch } from './pace.ts';
import { clickTimeOf } from './time.ts';

export type FindingKind = LapseKind | 'doubling-back' | 'slow-stretch';

export interface Finding {
  readonly kind: FindingKind;
  /** An estimate. Findings can overlap, as when a slow stretch holds a wasted click. */
  readonly costMs: number;
  /** The clicks that it speaks of, in order. */
  readonly clicks: readonly Click[];
  readonly message: Message;
}

/** What findings are drawn from. `gaps` has one for each of `clicks`. */
interface Evidence {
  readonly grid: Grid;
  readonly clicks: readonly Click[];
  readonly gaps: readonly Gap[];
  readonly lapses: readonly Lapse[];
  readonly wasted: ReadonlyMap<number, number>;
  readonly stretch?: Stretch;
}

const MOST_FINDINGS = 3;
/** A finding must cost this share of the time played, and be more than the clock's noise. */
const LEAST_SHARE = 0.02;
const LEAST_MS = 200;
/** In cells. A move from further off has left the part of the board that was being worked on. */
const LONG_JUMP = 8;
/** Some stretch is always the slowest. One that lost less than this is only the board's own rhythm. */
const LEAST_STRETCH_MS = 1000;

const SENTENCES: Record<Exclude<FindingKind, 'slow-stretch'>, MessageId> = {
  'unused-flag': 'finding.unusedFlags',
  'no-change': 'finding.noChange',
  unflag: 'finding.unflags',
  'poor-trade': 'finding.poorTrades',
  'doubling-back': 'finding.doublingBack',
};

/** At most three, the costliest first. */
export function findingsOf(evidence: Evidence, playedMs: number): Finding[] {
  const ofLapses = LAPSE_KINDS.map((kind) => ofLapse(kind, evidence));
  return [...ofLapses, ofDoublingBack(evidence), ...ofStretch(evidence)]
    .filter(({ costMs }) => costMs >= Math.max(LEAST_SHARE * playedMs, LEAST_MS))
    .sort((a, b) => b.costMs - a.costMs)
    .slice(0, MOST_FINDINGS);
}

function ofLapse(kind: LapseKind, { lapses, gaps, wasted }: Evidence): Finding {
  const own = lapses.filter((lapse) => lapse.kind === kind);
  const clicks = own.map(({ click }) => click);
  const costMs =
    kind === 'poor-trade'
      ? clicksLost(own) * clickTimeOf(gaps)
      : clicks.reduce((sum, { index }) => sum + wasted.get(index)!, 0);
  return counted(kind, clicks, costMs);
}

/** Long jumps to where the player had already been. A jump to new ground has to be made. */
function ofDoublingBack({ grid, clicks, gaps }: Evidence): Finding {
  const visited = new Set<Cell>();
  const returns: Click[] = [];
  let costMs = 0;
  for (const [at, click] of clicks.entries()) {
    const [from, to] = [clicks[at - 1]?.cell, click.cell];
    if (from === undefined || to === undefined) continue;
    visited.add(from);
    const { split } = gaps[at]!;
    if (!split || squaredDistance(grid, from, to) < LONG_JUMP ** 2) continue;
    if (![to, ...neighbours(grid, to)].some((cell) => visited.has(cell))) continue;
    returns.push(click);
    costMs += split.travelMs;
  }
  return counted('doubling-back', returns, costMs);
}

function ofStretch({ stretch, clicks }: Evidence): Finding[] {
  if (!stretch || stretch.lostMs < LEAST_STRETCH_MS) return [];
  const { fromMs, toMs, lostMs } = stretch;
  const values = { from: fromMs / 1000, to: toMs / 1000, seconds: roughSeconds(lostMs) };
  return [
    {
      kind: 'slow-stretch',
      costMs: lostMs,
      clicks: clicks.filter(({ timeMs }) => timeMs > fromMs && timeMs <= toMs),
      message: message('finding.slowStretch', values),
    },
  ];
}

function counted(kind: keyof typeof SENTENCES, clicks: readonly Click[], costMs: number): Finding {
  const values = { count: clicks.length, seconds: roughSeconds(costMs) };
  return { kind, costMs, clicks, message: message(SENTENCES[kind], values) };
}

/** An estimate deserves tenths only while it is small. */
function roughSeconds(ms: number): number {
  return ms < 3000 ? Math.round(ms / 100) / 10 : Math.round(ms / 1000);
}
