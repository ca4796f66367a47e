import { signal } from '@preact/signals';
import type { Recording } from '../../../core/record.ts';
import { Replay } from '../../../core/replay.ts';

/** After a hidden tab or a stall, playing goes on from where it was rather than leaping ahead. */
const LONGEST_FRAME_MS = 100;

/** A replay that runs in time, and tells the screen of each change. */
export class Playback {
  readonly playing = signal(false);
  readonly speed = signal(1);

  readonly #state;
  #frame = 0;

  constructor(recording: Recording) {
    this.#state = signal({ replay: new Replay(recording) });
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
