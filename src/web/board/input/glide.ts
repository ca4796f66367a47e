import type { WindowPoint, Viewport } from '../viewport.ts';

/** The time in which a glide loses about two thirds of its speed. */
const DECAY_MS = 280;
/** In pixels a millisecond. A slower glide looks still, and must not swallow a tap. */
const SLOWEST = 0.1;

/** Keeps the board moving after a fling. */
export class Glide {
  readonly #viewport: Viewport;
  #frame: number | undefined;

  constructor(viewport: Viewport) {
    this.#viewport = viewport;
  }

  start(velocity: WindowPoint, since = performance.now()): void {
    this.stop();
    if (Math.hypot(velocity.x, velocity.y) < SLOWEST) return;
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      const elapsed = Math.max(now - since, 8);
      const kept = Math.exp(-elapsed / DECAY_MS);
      const moved = this.#viewport.panBy(velocity.x * elapsed, velocity.y * elapsed);
      if (moved) this.start({ x: velocity.x * kept, y: velocity.y * kept }, now);
      else this.stop();
    });
  }

  /** Returns whether the board was gliding. */
  stop(): boolean {
    if (this.#frame === undefined) return false;
    cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    return true;
  }
}
