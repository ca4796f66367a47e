import type { WindowPoint } from '../viewport.ts';

/** How far, in CSS pixels, a finger may slip and still tap or hold. */
const SLOP = 10;
/** A finger that rests this long before lifting throws nothing. */
const STILL_MS = 80;

export interface Gestures {
  /** A lone finger has come down, and may yet tap or hold. */
  press(point: WindowPoint): void;
  /** That press is over, in whatever way. */
  unpress(): void;
  tap(point: WindowPoint, at: number): void;
  hold(point: WindowPoint, at: number): void;
  pan(dx: number, dy: number): void;
  pinch(factor: number, around: WindowPoint): void;
  /** A pan ended in motion, in pixels a millisecond. */
  fling(velocity: WindowPoint): void;
}

interface Finger {
  readonly origin: WindowPoint;
  point: WindowPoint;
  movedAt: number;
  velocity: WindowPoint;
  /** Whether lifting it plays. */
  taps: boolean;
}

/** Tells taps, holds, pans and pinches apart. Quick taps overlap, so each finger is its own tap. */
export class Fingers {
  readonly #gestures: Gestures;
  readonly #down = new Map<number, Finger>();
  #dragging = false;
  #holdTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(gestures: Gestures) {
    this.#gestures = gestures;
  }

  /** A finger that only stops a glide `plays` nothing. */
  down(id: number, point: WindowPoint, at: number, { holdMs = 250, plays = true } = {}): void {
    const taps = plays && !this.#dragging;
    const finger: Finger = { origin: point, point, movedAt: at, velocity: { x: 0, y: 0 }, taps };
    this.#down.set(id, finger);
    this.#unpress();
    if (this.#down.size > 1 || !taps) return;
    this.#gestures.press(point);
    this.#holdTimer = setTimeout(() => {
      finger.taps = false;
      this.#unpress();
      this.#gestures.hold(point, at + holdMs);
    }, holdMs);
  }

  move(id: number, point: WindowPoint, at: number): void {
    const finger = this.#down.get(id);
    if (!finger || (!this.#dragging && distance(finger.origin, point) < SLOP)) return;
    this.#dragging = true;
    this.abandon();

    const dx = point.x - finger.point.x;
    const dy = point.y - finger.point.y;
    const other = [...this.#down.values()].find((each) => each !== finger);
    if (other) {
      const middle = { x: (point.x + other.point.x) / 2, y: (point.y + other.point.y) / 2 };
      const gap = (from: WindowPoint): number => Math.max(distance(from, other.point), 1);
      this.#gestures.pan(dx / 2, dy / 2);
      this.#gestures.pinch(gap(point) / gap(finger.point), middle);
    } else {
      const elapsed = Math.max(at - finger.movedAt, 1);
      finger.velocity = { x: dx / elapsed, y: dy / elapsed };
      this.#gestures.pan(dx, dy);
    }
    finger.point = point;
    finger.movedAt = at;
  }

  up(id: number, at: number): void {
    const finger = this.#down.get(id);
    if (!finger) return;
    const flung = this.#dragging && this.#down.size === 1 && at - finger.movedAt < STILL_MS;
    this.cancel(id);
    if (finger.taps) this.#gestures.tap(finger.origin, at);
    else if (flung) this.#gestures.fling(finger.velocity);
  }

  cancel(id: number): void {
    if (!this.#down.delete(id)) return;
    this.#unpress();
    if (this.#down.size === 0) this.#dragging = false;
  }

  /** The fingers that are down will neither tap nor hold. */
  abandon(): void {
    for (const finger of this.#down.values()) finger.taps = false;
    this.#unpress();
  }

  #unpress(): void {
    if (this.#holdTimer === undefined) return;
    clearTimeout(this.#holdTimer);
    this.#holdTimer = undefined;
    this.#gestures.unpress();
  }
}

function distance(a: WindowPoint, b: WindowPoint): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
