import { finalLayout } from '../core/game-state.ts';
import { pointOf, type Point } from '../core/grid.ts';
import type { MoveKind } from '../core/move.ts';
import type { Position } from '../core/position.ts';
import {
  GUESS_RULES,
  WIN_RULES,
  type Entry,
  type GameRecord,
  type GuessRule,
  type WinRule,
} from '../core/record.ts';
import { derivedId } from '../formats/derived-header.ts';
import { checkLimit } from '../formats/limits.ts';
import { mineMover } from '../referee/guess-rule.ts';
import { recordOfLayout, Referee } from '../referee/referee.ts';
import { checkCell, checkOption, checkOptions, checkText, refusal } from './arguments.ts';
import { checkLayout, type PlainLayout } from './layout.ts';
import { fitForJson } from './position.ts';
import { Stopwatch } from './stopwatch.ts';

/** The optional rules of a `Game`. */
export interface GameOptions {
  /** With `flags`, flagging exactly the mines wins too. The default is `open`. */
  readonly winRule?: WinRule;
  /**
   * With `fair` or `strict`, a guess that had to be made is safe, since the mines move if need be.
   * With `strict`, any other guess hits a mine. The default is `classic`, where they never move.
   */
  readonly guesses?: GuessRule;
  /** Any text, which decides where the mines move to. The same layout, seed and play give the same game. */
  readonly seed?: string;
  /** Whether marking a flag turns it into a question mark. The default is false. */
  readonly questionMarks?: boolean;
  /**
   * Gives the time in milliseconds, as `Date.now` does. Each move is logged with the time since the
   * first open. Without a clock, that is always 0.
   */
  readonly clock?: () => number;
}

/** Lets `GameFile.of` reach a game's record, without making that a member of `Game`. */
const RECORDS = new WeakMap<object, () => GameRecord>();

/** The game so far, or nothing if `value` is not a `Game`. */
export function recordOfGame(value: object): GameRecord | undefined {
  return RECORDS.get(value)?.();
}

/**
 * A game with no screen, by the same rules as the app. Each move returns the cells that it changed,
 * and none once the game is over. A cell off the board raises an `InputError`. It keeps its log,
 * which `GameFile.of` takes.
 */
export class Game {
  readonly #referee: Referee;
  readonly #stopwatch: Stopwatch;
  /** The moves that opened something, from which the game's id is made. */
  readonly #reveals: Entry[] = [];

  /** @throws InputError if the layout contradicts itself or an option is not allowed. */
  constructor(layout: PlainLayout, options?: GameOptions) {
    const mines = checkLayout(layout);
    const {
      winRule = 'open',
      guesses = 'classic',
      seed = '',
      questionMarks = false,
      clock,
    } = checkOptions(options);
    if (typeof questionMarks !== 'boolean') {
      throw refusal('option', 'questionMarks', 'library.wrong.boolean', questionMarks);
    }
    this.#stopwatch = new Stopwatch(clock);
    const record = recordOfLayout(
      mines,
      checkOption('win rule', winRule, WIN_RULES),
      checkOption('guess rule', guesses, GUESS_RULES),
    );
    this.#referee = new Referee(record, mineMover(checkText('seed', seed)));
    if (questionMarks) this.#referee.apply({ kind: 'questions', on: true, timeMs: 0 });
    fitForJson(this.position);
    RECORDS.set(this, () => this.#record());
  }

  /** What a player would see. It is a live view, which changes with each move. */
  get position(): Position {
    return this.#referee.game.position;
  }

  /** `unfinished` until a move wins or loses. */
  get outcome(): 'unfinished' | 'won' | 'lost' {
    const { outcome } = this.#referee.game;
    return outcome === 'won' || outcome === 'lost' ? outcome : 'unfinished';
  }

  /** Mines less flags. */
  get minesLeft(): number {
    return this.#referee.game.minesLeft;
  }

  /** Opens a covered cell, flooding outward from a zero. A flag keeps its cell shut. */
  open(cell: Point): Point[] {
    return this.#play('open', cell);
  }

  /** Plants a flag on a covered cell, or takes it off. */
  mark(cell: Point): Point[] {
    return this.#play('mark', cell);
  }

  /** Opens the other neighbours of a number that has as many flags around it. */
  chord(cell: Point): Point[] {
    return this.#play('chord', cell);
  }

  #play(kind: MoveKind, point: Point): Point[] {
    const { game } = this.#referee;
    const cell = checkCell(game.position, point);
    if (game.over) return [];
    if (game.isFirstOpen({ kind, cell })) this.#stopwatch.start();
    const entry = { kind, cell, timeMs: game.started ? this.#stopwatch.read() : 0 };
    const changed = this.#referee.apply(entry);
    if (kind !== 'mark' && changed.length > 0) this.#reveals.push(entry);
    return changed.map((each) => pointOf(game.position, each));
  }

  #record(): GameRecord {
    const record = this.#referee.disclose('file');
    const { header, layout, log } = record;
    const endMs = this.#referee.game.timeMs;
    // No file is written that could not be read again.
    checkLimit('moves', log.length);
    checkLimit('time', endMs);
    const id = derivedId(finalLayout(record)!, { reveals: this.#reveals, endMs });
    return { header: { ...header, id }, layout, log: [...log] };
  }
}
