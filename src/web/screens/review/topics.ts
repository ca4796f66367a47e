// What the coach can be asked to single out, and its words for each.

import type { Click } from '../../../coach/clicks.ts';
import type { GameCoaching } from '../../../coach/coach.ts';
import type { FindingKind } from '../../../coach/findings.ts';
import type { Lapse, LapseKind } from '../../../coach/lapses.ts';
import type { MessageId } from '../../../messages/message.ts';
import type { MarkKind } from './verdicts.ts';

/** With none, every lapse is shown. */
export type Topic = FindingKind | undefined;

export const LAPSE_NAMES: Record<LapseKind, MessageId> = {
  'unused-flag': 'coach.unusedFlag',
  'no-change': 'coach.noChange',
  unflag: 'coach.unflag',
  'poor-trade': 'coach.poorTrade',
};

export const NAMES: Record<FindingKind, MessageId> = {
  ...LAPSE_NAMES,
  'doubling-back': 'coach.doublingBack',
  'slow-stretch': 'coach.slowStretch',
};

export const MEANINGS: Record<FindingKind, MessageId> = {
  'unused-flag': 'coach.unusedFlag.meaning',
  'no-change': 'coach.noChange.meaning',
  unflag: 'coach.unflag.meaning',
  'poor-trade': 'coach.poorTrade.meaning',
  'doubling-back': 'coach.doublingBack.meaning',
  'slow-stretch': 'coach.slowStretch.meaning',
};

/** What a topic picks out of a game. */
export interface Selection {
  readonly lapses: readonly Lapse[];
  /** Clicks that are of note for the way to them, and not for what they did. */
  readonly legs: readonly Click[];
  /** The clicks of either sort, in order. */
  readonly clicks: readonly Click[];
}

export function select({ findings, lapses: all }: GameCoaching, topic: Topic): Selection {
  if (topic === 'slow-stretch' || topic === 'doubling-back') {
    const clicks = findings.find(({ kind }) => kind === topic)?.clicks ?? [];
    return { lapses: [], legs: clicks, clicks };
  }
  const lapses = all.filter(({ kind }) => kind === (topic ?? kind));
  return { lapses, legs: [], clicks: lapses.map(({ click }) => click) };
}

export function markOfTopic(topic: FindingKind): MarkKind {
  if (topic === 'slow-stretch' || topic === 'doubling-back') return 'slow';
  return topic === 'poor-trade' ? 'trade' : 'wasted';
}
