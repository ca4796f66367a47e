import { signal } from '@preact/signals';
import { drawsFrom } from '../../core/draws.ts';
import type { GameView } from '../../core/game-state.ts';
import type { Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { isMove, type Action, type Aid, type Recording } from '../../core/record.ts';
import type { PointerSample, Track } from '../../core/track.ts';
import { INPUT_LIMITS, limitPassedBy } from '../../formats/limits.ts';
import type { Message } from '../../messages/message.ts';
import type { Referee } from '../../referee/referee.ts';
import type { Input } from '../board/scene.ts';
import { randomId } from '../platform/random-id.ts';
import { Clock } from './clock.ts';

/** A game being played: it puts the time on each action, and tells the screen of each answer. */
export class Session {
  /** For the searches that deal its board or move its mines. */
  readonly seed = randomId();
  readonly referee: Referee;
  /** Why an action was last refused: with it, the game could not be read back from a file. */
  readonly limitReached = signal<Message | undefined>(undefined);

  readonly #state;
  readonly #clock: Clock;
  readonly #track: PointerSample[];
  readonly #now: () => number;
  #isSuspended = false;
  /** Tells of the last move, if that is still waiting for its picture to be shown. */
  #untold: (() => void) | undefined;

  constructor(
    referee: Referee,
    { track = [], elapsedMs = 0 }: Omit<Recording, 'record'> = {},
    now = () => performance.now(),
  ) {
    const { game } = referee;
    this.referee = referee;
    this.#state = signal({ game });
    this.#clock = new Clock(Math.max(game.timeMs, elapsedMs));
    this.#track = [...track];
    this.#now = now;
  }

  /** A component or an effect that reads this runs again after each action. */
  get game(): GameView {
    return this.#state.value.game;
  }

  get track(): Track {
    return this.#track;
  }

  get running(): boolean {
    const { started, paused, over } = this.game;
    return started && !paused && !over;
  }

  /** The whole of a game that has ended, which has no secret left. */
  get finished(): Recording | undefined {
    return this.game.over ? this.disclose('file') : undefined;
  }

  /** Never less than the last entry's time, since events do not always arrive in order. */
  timeMs(at = this.#now()): number {
    return Math.max(Math.min(this.#clock.read(at), INPUT_LIMITS.time.most), this.game.timeMs);
  }

  /** Whether the log has room for `action`. If not, `limitReached` says why. */
  hasRoomFor(action: Action, at = this.#now()): boolean {
    // The clock stops at its limit, which ends the moves, but not the pausing or abandoning.
    const timeMs = isMove(action) ? this.#clock.read(at) : this.timeMs(at);
    const limit = limitPassedBy({ ...action, timeMs }, this.game);
    if (limit) this.limitReached.value = limit;
    return !limit;
  }

  /** The whole game, mines included. If that gives a secret away, `aid` makes it practice. */
  disclose(aid: Aid): Recording {
    const { keepsSecret, over } = this.game;
    const timeMs = this.timeMs();
    const record = this.referee.disclose(aid, timeMs);
    if (keepsSecret) this.#publish();
    return { record, track: this.#track, elapsedMs: over ? undefined : timeMs };
  }

  /** Starts the clock of a game under way, with no pause in its log. */
  keepRunning(): void {
    this.#clock.start(this.#now());
  }

  play(move: Move, input: Input, onAnswer?: (changed: readonly Cell[]) => void): void {
    this.#tell();
    const { at, device, drawThen } = input;
    const { game } = this;
    if (game.over || game.paused) return;
    if (game.isFirstOpen(move)) {
      const began = this.#now();
      const random = drawsFrom([...crypto.getRandomValues(new Int32Array(4))]);
      this.referee.begin(move.cell, random, { date: Date.now(), device });
      this.#clock.start(at + this.#now() - began);
    }
    this.#log(move, at, onAnswer, drawThen);
  }

  notePointer(place: Omit<PointerSample, 'timeMs'>, at: number): void {
    if (this.#track.length >= INPUT_LIMITS.events.most) return;
    const last = this.#track.at(-1);
    if (last?.x === place.x && last.y === place.y && last.buttons === place.buttons) return;
    this.#track.push({ ...place, timeMs: Math.max(this.timeMs(at), last?.timeMs ?? 0) });
  }

  undo(): void {
    if (this.game.canUndo && !this.game.over) this.#log({ kind: 'undo' });
  }

  pause(at = this.#now()): void {
    this.#tell();
    this.#isSuspended = false;
    if (this.running) this.#log({ kind: 'pause' }, at);
  }

  resume(at = this.#now()): void {
    if (!this.game.paused || this.game.over || !this.hasRoomFor({ kind: 'resume' })) return;
    this.#clock.start(at);
    this.#log({ kind: 'resume' }, at);
  }

  /** Pauses for a moment. Returns the way to go on, which a `pause` in the meantime overrules. */
  suspend(): () => void {
    const wasRunning = this.running;
    this.pause();
    this.#isSuspended = wasRunning;
    return () => {
      if (this.#isSuspended) this.resume();
    };
  }

  /** For help from the solver. It makes the game practice, unless that is over. */
  useAid(aid: Aid): void {
    if (!this.game.over) this.#log({ kind: 'aid', aid });
  }

  allowQuestionMarks(on: boolean): void {
    const { over, questionMarks } = this.game;
    if (!over && questionMarks !== on) this.#log({ kind: 'questions', on });
  }

  /** A daily board whose mines got out has had its attempt, started or not. */
  abandon(): void {
    this.#tell();
    const { started, over, ranked, header } = this.game;
    const spoilt = header.origin === 'daily' && !ranked;
    if ((started || spoilt) && !over) this.#log({ kind: 'abandon' });
  }

  #log(
    action: Action,
    at = this.#now(),
    onAnswer?: (changed: readonly Cell[]) => void,
    drawThen?: Input['drawThen'],
  ): void {
    this.#tell();
    if (!this.hasRoomFor(action, at)) return;
    const changed = this.referee.apply({ ...action, timeMs: this.timeMs(at) });
    const { over, paused, timeMs } = this.referee.game;
    if (over || paused) this.#clock.stopAt(timeMs);
    const tell = (this.#untold = () => {
      this.#publish();
      onAnswer?.(changed);
    });
    if (drawThen) drawThen(() => this.#untold === tell && this.#tell());
    else this.#tell();
  }

  /** Comes before anything else is done with the game, so that no move goes unsaved or unsaid. */
  #tell(): void {
    const tell = this.#untold;
    this.#untold = undefined;
    tell?.();
  }

  #publish(): void {
    this.#state.value = { game: this.referee.game };
  }
}
