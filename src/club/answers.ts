// What a club tells its members. Moments are Unix milliseconds on the server's clock.

import * as v from 'valibot';
import { DAILY_KINDS } from '../core/daily-kind.ts';
import { DEALS } from '../core/deal.ts';
import { OUTCOMES } from '../core/game-state.ts';
import { GUESS_RULES, WIN_RULES } from '../core/record.ts';
import { PROOF_THEME_IDS } from '../patterns/themes.ts';
import type { Standing } from '../scoring/bests.ts';
import type { Score } from '../scoring/ranking.ts';

const id = v.string();
const number = v.number();
const outcome = v.picklist(OUTCOMES);
const point = v.pipe(v.tuple([number, number]), v.readonly());

/** An object of which only some fields are spelt out here, since another folder defines it. */
function withFields<Whole>(fields: v.ObjectEntries): v.GenericSchema<Whole> {
  return v.looseObject(fields) as v.GenericSchema as v.GenericSchema<Whole>;
}

export const MEMBER = v.object({ id, name: v.string(), isHost: v.boolean() });
export type Member = v.InferOutput<typeof MEMBER>;

/** What a game shows besides its cells. */
const GAME_STATUS = {
  outcome,
  /** Its clock, with no penalties. That starts at the first open, and never pauses. */
  timeMs: number,
  penaltyMs: number,
  /** Whether others can still play the same board. Until they cannot, a loss shows no mines. */
  sealed: v.boolean(),
  /** The flags that were on safe cells, after a loss that is not sealed. */
  wrongFlags: v.array(point),
};

export const MOVE_ANSWER = v.object({
  ...GAME_STATUS,
  /** Each with the character that `rows` has for it. */
  changes: v.array(v.tuple([number, number, v.string()])),
  /** The mines that this move opened. If the game goes on, the move was taken back. */
  hit: v.array(point),
});
export type MoveAnswer = v.InferOutput<typeof MOVE_ANSWER>;

export const CLUB_GAME = v.object({
  ...GAME_STATUS,
  id,
  board: v.string(),
  deal: v.picklist(DEALS),
  winRule: v.picklist(WIN_RULES),
  guesses: v.picklist(GUESS_RULES),
  questionMarks: v.boolean(),
  /** `0` to `8`, `H`, `F`, `*`, and `?` in a game with question marks. */
  rows: v.array(v.string()),
  /** How many it has had, so the next is this plus one. */
  moves: number,
  /** Whether its clock runs. */
  running: v.boolean(),
  /** The mines that lost it. */
  hit: v.array(point),
  /** The safe cell at which a daily or a race begins. In a race the server opens it. */
  start: v.nullable(point),
  day: v.nullable(v.string()),
  room: v.nullable(id),
});
export type ClubGame = v.InferOutput<typeof CLUB_GAME>;

/** A `Score` of Progress. Its `playerId` is a member's id, and `game` is the same as its `id`. */
export type ClubScore = Score & { readonly name: string; readonly game: string };
export type ClubStanding = Standing & { readonly name: string };

export const SCORE = withFields<ClubScore>({ name: v.string(), timeMs: number, game: id });
export const STANDING = withFields<ClubStanding>({ name: v.string(), playerId: id });

/** A `.surefoot` file, which `gameFromJson` reads. */
export const GAME_FILE = withFields<object>({ format: v.literal('surefoot-game') });

export const DAILY = v.object({
  kind: v.picklist(DAILY_KINDS),
  board: v.string(),
  /** The asker's attempt. */
  mine: v.nullable(v.object({ game: id, outcome })),
  /** Finished attempts: wins by time, and then the rest. `game` is null until the day closes. */
  results: v.array(
    v.object({ member: id, name: v.string(), outcome, timeMs: number, game: v.nullable(id) }),
  ),
});
export type Daily = v.InferOutput<typeof DAILY>;

const RACER = v.object({
  member: id,
  name: v.string(),
  /** Only its player can see it until the round closes. */
  game: id,
  outcome,
  /** How many safe cells are open. */
  opened: number,
  /** Of a finished game, with its penalties. */
  timeMs: v.nullable(number),
  penaltyMs: number,
  /** From 1, and shared by equals. Null until the round closes, but for those who have cleared. */
  place: v.nullable(number),
  points: number,
});
export type Racer = v.InferOutput<typeof RACER>;

export const ROUND = v.object({
  id,
  /** Within its match, from 1. */
  number,
  phase: v.picklist(['countdown', 'racing', 'closed']),
  startsAt: number,
  /** When time runs out, or when it closed. */
  endsAt: number,
  /** How many cells a racer must open. */
  safeCells: number,
  /** In an order that holds for the whole round. */
  racers: v.array(RACER),
});
export type Round = v.InferOutput<typeof ROUND>;

const ROOM_RULES = {
  board: v.string(),
  /** In a match. */
  rounds: number,
  /** What a mine costs. With null it ends the racer's round. */
  penaltySeconds: v.nullable(number),
  roundMinutes: number,
};

export const ROOM_LISTING = v.object({
  id,
  ...ROOM_RULES,
  owner: id,
  players: v.array(v.object({ id, name: v.string() })),
  racing: v.boolean(),
});
export type RoomListing = v.InferOutput<typeof ROOM_LISTING>;

export const ROOM = v.object({
  ...ROOM_LISTING.entries,
  /** The latest. */
  round: v.nullable(ROUND),
  /** Of the latest round's match, best first, over its closed rounds. */
  standings: v.array(
    v.object({ member: id, name: v.string(), place: number, points: number, wins: number }),
  ),
  matchOver: v.boolean(),
});
export type Room = v.InferOutput<typeof ROOM>;

/** A pattern that proved a cell safe while racers guessed elsewhere. */
export const MISSED_PATTERN = v.object({
  theme: v.picklist(PROOF_THEME_IDS),
  count: number,
  /** How many racers missed it. */
  racers: number,
  /** One such guess: a game, and the move's place in its log. */
  example: v.object({ game: id, index: number }),
});
export type MissedPattern = v.InferOutput<typeof MISSED_PATTERN>;
