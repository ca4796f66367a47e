import { signal } from '@preact/signals';
import { GameState } from '../../core/game-state.ts';
import type { Move } from '../../core/move.ts';
import { seededRandom } from '../../core/random.ts';
import type { Action, Aid, Recording } from '../../core/record.ts';
import type { PointerSample, Track } from '../../core/track.ts';
import { INPUT_LIMITS } from '../../formats/limits.ts';
import type { Input } from '../board/scene.ts';
import { Clock } from './clock.ts';
import { randomId } from '../storage/random-id.ts';

/** A game being played: it puts the time on each action, and tells the screen of each change. */
export class Session {
  /** What the first open deals from, unless the layout is known. */
  readonly seed = randomId();

  readonly #state;
  readonly #clock: Clock;
  readonly #track: PointerSample[];
  readonly #now: () => number;

  constructor({ record, track = [], elapsedMs = 0 }: Recording, now = () => performance.now()) {
    const game = new GameState(record);
    this.#state = signal({ game });
    this.#clock = new Clock(Math.max(game.timeMs, elapsedMs));
    this.#track = [...track];
    this.#now = now;
  }

  /** Starts the clock of a game under way, with no pause in its log. */
  keepRunning(): void {
    this.#clock.start(this.#now());
  }

  /** A component or an effect that reads this runs again after each action. */
  get game(): GameState {
    return this.#state.value.game;
  }

  get track(): Track {
    return this.#track;
  }

  get recording(): Recording {
    const { record, over } = this.game;
    return { record, track: this.#track, elapsedMs: over ? undefined : this.timeMs() };
  }

  get running(): boolean {
    const { started, paused, over } = this.game;
    return started && !paused && !over;
  }

  /** Never less than the last entry's time, since events do not always arrive in order. */
  timeMs(at = this.#now()): number {
    return Math.max(this.#clock.read(at), this.game.timeMs);
  }

  play(move: Move, { at, device }: Input): void {
    const { game } = this;
    if (game.over || game.paused) return;
    if (game.isFirstOpen(move)) {
      const began = this.#now();
      game.begin(move.cell, seededRandom(this.seed), { date: Date.now(), device });
      this.#clock.start(at + this.#now() - began);
    }
    this.#log(move, at);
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
    if (this.running) this.#log({ kind: 'pause' }, at);
  }

  resume(at = this.#now()): void {
    if (!this.game.paused || this.game.over) return;
    this.#clock.start(at);
    this.#log({ kind: 'resume' }, at);
  }

  /** Makes the game practice, unless it is over. */
  useAid(aid: Aid): void {
    if (!this.game.over) this.#log({ kind: 'aid', aid });
  }

  allowQuestionMarks(on: boolean): void {
    const { over, questionMarks } = this.game;
    if (!over && questionMarks !== on) this.#log({ kind: 'questions', on });
  }

  /** A daily board whose mines got out has had its attempt, started or not. */
  abandon(): void {
    const { started, over, ranked, record } = this.game;
    const spoilt = record.header.origin === 'daily' && !ranked;
    if ((started || spoilt) && !over) this.#log({ kind: 'abandon' });
  }

  #log(action: Action, at = this.#now()): void {
    const { game } = this;
    const timeMs = this.timeMs(at);
    game.apply({ ...action, timeMs });
    if (game.over || game.paused) this.#clock.stopAt(timeMs);
    this.#state.value = { game };
  }
}
