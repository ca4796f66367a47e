import { signal } from '@preact/signals';
import { GameState, type Outcome } from '../../../core/game-state.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Position } from '../../../core/position.ts';
import { isMove, type Recording } from '../../../core/record.ts';
import { Replay } from '../../../core/replay.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** After a hidden tab or a stall, playing goes on from where it was rather than leaping ahead. */
const LONGEST_FRAME_MS = 100;

const PROGRESS_STEPS = 300;

/** How a game ended. */
export interface Ending {
  readonly outcome: Outcome;
  readonly timeMs: number;
  readonly position: Position;
  /** The entry that lost the game, or else the length of the log. */
  readonly index: number;
  readonly safeStart?: Cell;
}

/** A replay that runs in time, and tells the screen of each change. */
export class Playback {
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly ending: Ending;
  /** The share of the board's 3BV that is solved, at even steps from the start to the end. */
  readonly progress: readonly number[];

  readonly #state;
  #frame = 0;

  constructor(recording: Recording) {
    const replay = new Replay(recording);
    const { outcome, position, safeStart } = new GameState(recording.record);
    const index = outcome === 'lost' ? replay.log.findLastIndex(isMove) : replay.log.length;
    this.ending = { outcome, timeMs: replay.durationMs, position, index, safeStart };
    this.progress = Array.from({ length: PROGRESS_STEPS + 1 }, (_, step) => {
      replay.seekTime((replay.durationMs * step) / PROGRESS_STEPS);
      const { solvedBbbv, bbbv } = replay.metrics;
      return bbbv > 0 ? solvedBbbv / bbbv : 0;
    });
    replay.seek(0);
    this.#state = signal({ replay });
  }

  /** A component that reads this runs again after each seek. */
  get replay(): Replay {
    return this.#state.value.replay;
  }

  /** At the end, it plays from the start. */
  play(): void {
    const { index, log, timeMs, durationMs } = this.replay;
    this.wind((replay) => index === log.length && timeMs === durationMs && replay.seek(0));
    this.playing.value = true;
    this.#playFrom(performance.now(), this.replay.timeMs);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  /** Pauses, and lets `seek` move the replay. */
  wind(seek: (replay: Replay) => unknown): void {
    this.pause();
    this.#change(seek);
  }

  windToTime(timeMs: number): void {
    this.wind((replay) => replay.seekTime(timeMs));
  }

  /** Goes to the last moment before an entry of the log. */
  windToBefore(index: number): void {
    this.wind((replay) => {
      replay.seekTime((replay.log[index]?.timeMs ?? Infinity) - 1);
      if (replay.index !== index) replay.seek(index);
    });
  }

  #playFrom(then: number, fromMs: number): void {
    this.#frame = requestAnimationFrame((now) => {
      const timeMs =
        fromMs + Math.min(Math.max(now - then, 0), LONGEST_FRAME_MS) * this.speed.value;
      this.#change((replay) => replay.seekTime(Math.floor(timeMs)));
      if (timeMs < this.replay.durationMs) this.#playFrom(now, timeMs);
      else this.pause();
    });
  }

  #change(seek: (replay: Replay) => unknown): void {
    const { replay } = this.#state.peek();
    seek(replay);
    this.#state.value = { replay };
  }
}
