import { formatBoardSize, parseBoardSize } from '../core/board-size.ts';
import {
  measureRecording,
  metricsAt,
  type FullMetrics,
  type LayoutMetrics,
} from '../core/full-metrics.ts';
import type { GameState, Outcome } from '../core/game-state.ts';
import type { Grade } from '../core/grade.ts';
import type { Metrics } from '../core/metrics.ts';
import type { InputDevice } from '../core/move.ts';
import type { Header } from '../core/record.ts';
import type { Counts } from '../core/tally.ts';
import type { Track } from '../core/track.ts';

/** What times are compared within. */
export type Category = Pick<
  Header,
  'origin' | 'size' | 'deal' | 'winRule' | 'guesses' | 'bbbvRange'
>;

/** All that scores and statistics need of a finished game. It can be made again from the record. */
export interface Summary extends Metrics, LayoutMetrics, Counts {
  readonly id: string;
  readonly playerId: string;
  /** When it began. */
  readonly date: number;
  /** When it ended, which is the order of histories and streaks. */
  readonly finishedAt: number;
  readonly zoneless: boolean;
  /** As `categoryKey` writes it. */
  readonly category: string;
  readonly outcome: Outcome;
  readonly ranked: boolean;
  readonly paused: boolean;
  readonly noFlags: boolean;
  /** Whether the first open decided the game. */
  readonly oneClick: boolean;
  readonly device: InputDevice;
  readonly grade: Grade | null;
  readonly day: string | null;
  readonly path: number | null;
}

/** A game whose end was not noted, as in a recording, is taken to have run without a pause. */
export function summarizeGame(
  { game, track }: { game: GameState; track?: Track },
  playerId: string,
  finishedAt?: number,
): Summary {
  const { header, log } = game.record;
  const { metrics } = measureRecording({ record: game.record, track });
  const { timeMs, bbbv, openings, islands, zini, solvedBbbv } = metrics;
  const { clicks, leftClicks, rightClicks, chordClicks, effectiveClicks } = metrics;
  return {
    ...{ timeMs, bbbv, openings, islands, zini, solvedBbbv },
    ...{ clicks, leftClicks, rightClicks, chordClicks, effectiveClicks },
    id: header.id,
    playerId,
    date: header.date,
    finishedAt: finishedAt ?? header.date + timeMs,
    zoneless: header.zoneless ?? false,
    category: categoryKey(header),
    outcome: game.outcome,
    ranked: game.ranked,
    paused: log.some(({ kind }) => kind === 'pause'),
    noFlags: !game.flagged,
    oneClick: game.decidedAtOnce,
    device: header.device,
    grade: header.grade ?? null,
    day: header.day ?? null,
    // The other digits would only make the stored summaries slower to read.
    path: metrics.path === undefined ? null : Math.round(metrics.path * 10) / 10,
  };
}

export function metricsOf(game: Summary): FullMetrics {
  const { size } = categoryOf(game.category);
  const { timeMs, outcome, path } = game;
  return metricsAt(game, {
    size,
    counts: game,
    timeMs,
    won: outcome === 'won',
    path: path ?? undefined,
  });
}

/** Stored summaries hold these keys, in which the classic guess rule and a free 3BV go unnamed. */
export function categoryKey({ origin, size, deal, winRule, guesses, bbbvRange }: Category): string {
  const words = [origin, formatBoardSize(size), deal, winRule, guesses, bbbvRange?.join('-')];
  return words.filter(Boolean).join(' ');
}

export function categoryOf(key: string): Category {
  const [origin, size = '', deal, winRule, ...rest] = key.split(' ');
  const guesses = rest.find((word) => !word.includes('-'));
  const range = rest.find((word) => word.includes('-'));
  return {
    origin,
    size: parseBoardSize(size),
    deal,
    winRule,
    ...(guesses && { guesses }),
    ...(range && { bbbvRange: range.split('-').map(Number) }),
  } as Category;
}
