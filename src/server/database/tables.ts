// The tables, as the last migration leaves them. Moments are Unix milliseconds.

import type { Kysely } from 'kysely';
import type { DailyKind } from '../../core/daily-kind.ts';
import type { Outcome } from '../../core/game-state.ts';
import type { Grade } from '../../core/grade.ts';

/** SQLite has no booleans. */
type Bit = number;

export interface GameRow {
  id: string;
  member_id: string;
  /** A `Header`, as JSON. */
  header: string;
  /** A bitmap in base 64, once it is dealt. */
  layout: string | null;
  question_marks: Bit;
  /** What a mine costs, if it is taken back. */
  penalty_ms: number | null;
  day: string | null;
  daily_kind: DailyKind | null;
  room_id: string | null;
  round_id: string | null;
  outcome: Outcome;
  /** When its clock read 0. */
  started_at: number | null;
  /** From then on it takes no move, and is abandoned. */
  ends_at: number;
  finished_at: number | null;
  /** From when others may see it, if it is finished. For a shared board, that is when it closes. */
  public_at: number | null;
  /** A `Summary`, as JSON, of a finished game in which its player opened something. */
  summary: string | null;
}

/** Its key is what lets each move count once, whichever process is sent it. */
export interface MoveRow {
  game_id: string;
  number: number;
  /** A `RecordEntry`, as JSON: a move, or the game's abandonment. */
  entry: string;
  /** These three are the game's so far, so that a race is followed without playing it. */
  opened: number;
  time_ms: number;
  penalty_ms: number;
}

/** A ranked game, won or not. It is narrow, since scoreboards scan it. */
export interface ScoreRow {
  game_id: string;
  member_id: string;
  category: string;
  /** Of a win that sets a time. */
  time_ms: number | null;
  no_flags: Bit;
  grade: Grade | null;
  finished_at: number;
  public_at: number;
}

export interface RoomRow {
  id: string;
  owner_id: string;
  board: string;
  rounds: number;
  penalty_seconds: number | null;
  round_minutes: number;
  touched_at: number;
}

export interface RoundRow {
  id: string;
  room_id: string;
  /** From 0, through all of the room's matches. */
  serial: number;
  starts_at: number;
  ends_at: number;
  closed: Bit;
}

export interface Tables {
  /** One row. */
  club: { id: number; invitation: string };
  /** A member who is removed has no `name_key`, which frees the name. */
  members: { id: string; name: string; name_key: string | null; is_host: Bit };
  devices: { token_hash: string; member_id: string; added_at: number };
  /** A link with no member makes a host. */
  links: { code_hash: string; member_id: string | null; expires_at: number };
  games: GameRow;
  moves: MoveRow;
  scores: ScoreRow;
  dailies: {
    day: string;
    kind: DailyKind;
    layout: string;
    start: number;
    grade: Grade;
    closes_at: number;
  };
  rooms: RoomRow;
  players: { room_id: string; member_id: string; joined_at: number };
  rounds: RoundRow;
}

/** Or a transaction, inside which nothing else may be awaited: SQLite has one connection. */
export type Db = Kysely<Tables>;
