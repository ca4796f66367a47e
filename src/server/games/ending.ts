import { setsTime } from '../../scoring/ranking.ts';
import type { Context } from '../context.ts';
import type { GameRow, ScoreRow } from '../database/tables.ts';
import { isShared } from './game-rows.ts';
import type { LiveGame } from './live-game.ts';

/** What the end of a game changes in its row, and its score if it is ranked. */
interface Ending {
  readonly game: Partial<GameRow>;
  readonly score?: ScoreRow;
}

export async function endingOf(
  { row, game, record, turns }: LiveGame,
  { now, workshop }: Context,
): Promise<Ending> {
  const finished_at = Math.min(now(), row.ends_at);
  const public_at = isShared(row) ? row.public_at! : now();
  const ended = { outcome: game.outcome, finished_at, public_at };
  // A racer who was away has only the server's opening, which should not end their streak.
  const wasAway = row.round_id !== null && turns.length === 2 && game.outcome === 'abandoned';
  if (!game.started || wasAway) return { game: ended };
  const summary = await workshop.run(
    'quick',
    row.member_id,
    'summarize',
    record,
    row.member_id,
    finished_at,
  );
  const score = {
    ...{ game_id: row.id, member_id: row.member_id, finished_at, public_at },
    ...{ category: summary.category, grade: summary.grade, no_flags: Number(summary.noFlags) },
    time_ms: setsTime(summary) ? summary.timeMs : null,
  };
  return {
    game: { ...ended, summary: JSON.stringify(summary) },
    ...(summary.ranked && { score }),
  };
}
