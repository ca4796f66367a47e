import type { BbbvRange } from './bbbv-range.ts';
import type { BoardSize } from './board-size.ts';
import type { Deal } from './deal.ts';
import type { Grade } from './grade.ts';
import type { Cell } from './grid.ts';
import type { Layout } from './layout.ts';
import { MOVE_KINDS, type InputDevice, type Move } from './move.ts';
import type { Track } from './track.ts';

/** `open`: opening every safe cell wins. `flags`: so does flagging exactly the mines. */
export const WIN_RULES = ['open', 'flags'] as const;
export type WinRule = (typeof WIN_RULES)[number];

/**
 * What becomes of a guess. `classic`: it takes its chance. `fair`: one that could not be avoided is
 * safe. `strict`: so is that one, and any other hits a mine.
 */
export const GUESS_RULES = ['classic', 'fair', 'strict'] as const;
export type GuessRule = (typeof GUESS_RULES)[number];

/**
 * `dealt`: drawn at the first open. `daily`: the first attempt at a day's board. `imported`: another
 * program's recording of fair play. `known`: the player could have seen the layout before.
 */
export const ORIGINS = ['dealt', 'daily', 'imported', 'known'] as const;
export type Origin = (typeof ORIGINS)[number];

/**
 * Help from the solver, and the ways in which the layout of an unfinished game can get out. `flags`
 * is the assist that flags what is obvious, and `counters` are the live ones that tell of the mines.
 */
export const AIDS = [
  'hint',
  'odds',
  'debug',
  'link',
  'file',
  'retry',
  'watch',
  'flags',
  'counters',
] as const;
export type Aid = (typeof AIDS)[number];

export interface Header {
  /** Random, since one layout can be played many times. */
  readonly id: string;
  readonly size: BoardSize;
  /** `unknown` when the layout came from outside. */
  readonly deal: Deal | 'unknown';
  readonly winRule: WinRule;
  /** Absent for `classic`. */
  readonly guesses?: Exclude<GuessRule, 'classic'>;
  /** The 3BV that the deal was asked for, if not any. */
  readonly bbbvRange?: BbbvRange;
  readonly origin: Origin;
  /** Unix milliseconds of the first open; until then, of the game's creation. */
  readonly date: number;
  /** Set if a recording gave its date with no time zone. `date` then holds that time as UTC. */
  readonly zoneless?: true;
  /** What made the first open. */
  readonly device: InputDevice;
  /** The cell marked as the place to start a known layout. */
  readonly start?: Cell;
  /** Of a no-guess board, once it is dealt. */
  readonly grade?: Grade;
  /** The date, as `2026-12-25`, of which this is the daily board. */
  readonly day?: string;
  /** The challenge that the game takes up, as its link holds it. */
  readonly challenge?: string;
}

export type Action =
  | Move
  | { readonly kind: 'pause' | 'resume' | 'undo' | 'abandon' }
  /** All the entries before this one set the position up, and are not this game's play. */
  | { readonly kind: 'setup' }
  | { readonly kind: 'aid'; readonly aid: Aid }
  | { readonly kind: 'questions'; readonly on: boolean };

/** An action, at a time in milliseconds on the game's clock. */
export type Entry = Action & { readonly timeMs: number };

/** An entry as a record keeps it, which tells of the mines and so is not for a player to see. */
export type RecordEntry = Entry & {
  /** In ascending order, the cells that gained or lost a mine by the guess rule, before this move. */
  readonly moved?: readonly Cell[];
};

/** A whole game. Everything else that is known about one is derived from this. */
export interface GameRecord {
  readonly header: Header;
  /** As it was dealt, at the first open. `finalLayout` has it after a guess rule has moved mines. */
  readonly layout?: Layout;
  readonly log: readonly RecordEntry[];
}

/** A record with what is kept beside it: all that a file can hold. */
export interface Recording {
  readonly record: GameRecord;
  /** The player's name. */
  readonly player?: string;
  readonly track?: Track;
  /** For an unfinished game, the time on its clock, which may be later than its last entry. */
  readonly elapsedMs?: number;
}

export type Dated = Pick<Header, 'date' | 'zoneless'>;

/** The `timeZone` with which `Intl` shows a game's date rightly. Without one it uses the reader's. */
export function timeZoneOf({ zoneless }: { readonly zoneless?: boolean }): 'UTC' | undefined {
  return zoneless ? 'UTC' : undefined;
}

/** A guess rule as a header has it. */
export function guessRuleField(guesses: GuessRule): Pick<Header, 'guesses'> {
  return guesses === 'classic' ? {} : { guesses };
}

export function isMove<T extends Action>(action: T): action is T & Move {
  return MOVE_KINDS.some((kind) => kind === action.kind);
}

export function hasAid(log: readonly Entry[], aid: Aid): boolean {
  return log.some((entry) => entry.kind === 'aid' && entry.aid === aid);
}
