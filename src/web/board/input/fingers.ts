import { distance, type WindowPoint } from '../viewport.ts';

/** How far, in CSS pixels, a finger may slip and still tap or hold. */
const SLOP = 10;
/** Two fingers are more likely a pinch, so less movement makes one. */
const PINCH_SLOP = 6;
/** Quick taps overlap. Fingers that are down together for longer than this are resting. */
const OVERLAP_MS = 200;
/** A finger that gets this much further from where it landed may be creeping into a pan... */
const CREEP = 3;
/** ...so it cannot hold until it has been still for this long. */
const SETTLE_MS = 160;
/** A finger that rests this long before lifting throws nothing. */
const STILL_MS = 80;

export type Touch = 'tap' | 'hold';

export interface Gestures {
  /** Shows what lifting a finger would play. */
  preview(touch: Touch, point: WindowPoint): void;
  endPreview(): void;
  /** Comes only as a finger lifts, since until then any touch may become a pan or a pinch. */
  play(touch: Touch, point: WindowPoint, at: number): void;
  pan(dx: number, dy: number): void;
  pinch(factor: number, around: WindowPoint): void;
  /** A pan ended in motion, in pixels a millisecond. */
  fling(velocity: WindowPoint): void;
}

interface Landing {
  readonly holdMs?: number;
  /** False for a finger that only stops a glide. */
  readonly plays?: boolean;
  /** Such a hold could lose the game, so any second finger cancels it. */
  readonly holdOpens?: boolean;
}

interface Finger {
  readonly origin: WindowPoint;
  readonly holdOpens: boolean;
  /** Lifted before this moment, it taps. */
  readonly tapsUntil: number;
  /** Lifted after this one, it holds. */
  holdsFrom: number;
  /** Whether lifting it can still play. */
  plays: boolean;
  /** When it was first down together with another. */
  joinedAt?: number;
  /** How far from its origin it had got when it last crept. */
  reach: number;
  point: WindowPoint;
  /** Where it was when the board last followed it. */
  followed: WindowPoint;
  movedAt: number;
  velocity: WindowPoint;
}

/**
 * Tells taps, holds, pans and pinches apart. What is played depends on the events' own times, so
 * that a busy page cannot make a hold of a tap. The timer only changes what is shown.
 */
export class Fingers {
  readonly #gestures: Gestures;
  readonly #down = new Map<number, Finger>();
  #dragging = false;
  #previewed: Finger | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(gestures: Gestures) {
    this.#gestures = gestures;
  }

  down(id: number, point: WindowPoint, at: number, landing: Landing = {}): void {
    const { holdMs = 250, plays = true, holdOpens = false } = landing;
    const finger: Finger = {
      origin: point,
      holdOpens,
      tapsUntil: at + holdMs,
      holdsFrom: at + holdMs,
      plays: plays && !this.#dragging,
      reach: 0,
      point,
      followed: point,
      movedAt: at,
      velocity: { x: 0, y: 0 },
    };
    this.#down.set(id, finger);
    if (this.#down.size > 1) {
      this.#join(at);
    } else if (finger.plays) {
      this.#previewed = finger;
      this.#gestures.preview('tap', point);
      this.#awaitHold(finger, at);
    }
  }

  move(id: number, point: WindowPoint, at: number): void {
    const finger = this.#down.get(id);
    if (!finger) return;
    finger.point = point;
    const other = [...this.#down.values()].find((each) => each !== finger);
    if (this.#dragging || hasSlipped(finger, other)) this.#drag(finger, other, at);
    else this.#noteCreep(finger, at);
  }

  up(id: number, at: number): void {
    const finger = this.#down.get(id);
    if (!finger) return;
    const flung = this.#dragging && this.#down.size === 1 && at - finger.movedAt < STILL_MS;
    // A flag that one thumb is holding comes before the other's tap, which may be its chord.
    const holder = this.#previewed;
    if (holder && holder !== finger && touchOf(finger, at) === 'tap') this.#play(holder, at);
    this.#play(finger, at);
    this.cancel(id);
    if (flung) this.#gestures.fling(finger.velocity);
  }

  cancel(id: number): void {
    if (!this.#down.delete(id)) return;
    this.#endPreview();
    if (this.#down.size === 0) this.#dragging = false;
  }

  /** The fingers that are down will neither tap nor hold. */
  abandon(): void {
    for (const finger of this.#down.values()) finger.plays = false;
    this.#endPreview();
  }

  #play(finger: Finger, at: number): void {
    const touch = touchOf(finger, at);
    finger.plays = false;
    this.#endPreview();
    if (touch) this.#gestures.play(touch, finger.origin, at);
  }

  /** A second finger cancels a hold, except that a flag already shown outlasts a quick tap. */
  #join(at: number): void {
    for (const finger of this.#down.values()) {
      finger.joinedAt ??= at;
      if (finger.holdOpens || at < finger.holdsFrom) finger.holdsFrom = Infinity;
    }
    if (this.#previewed?.holdsFrom === Infinity) this.#endPreview();
    else this.#after(OVERLAP_MS, () => this.#endPreview());
  }

  #noteCreep(finger: Finger, at: number): void {
    const reach = distance(finger.origin, finger.point);
    if (reach < finger.reach + CREEP || at >= finger.holdsFrom) return;
    finger.reach = reach;
    finger.holdsFrom = Math.max(finger.holdsFrom, at + SETTLE_MS);
    if (finger === this.#previewed) this.#awaitHold(finger, at);
  }

  #drag(finger: Finger, other: Finger | undefined, at: number): void {
    this.#dragging = true;
    this.abandon();
    const { point, followed } = finger;
    const [dx, dy] = [point.x - followed.x, point.y - followed.y];
    if (other) {
      const pivot = other.followed;
      const middle = { x: (point.x + pivot.x) / 2, y: (point.y + pivot.y) / 2 };
      const gap = (from: WindowPoint): number => Math.max(distance(from, pivot), 1);
      this.#gestures.pan(dx / 2, dy / 2);
      this.#gestures.pinch(gap(point) / gap(followed), middle);
    } else {
      const elapsed = Math.max(at - finger.movedAt, 1);
      finger.velocity = { x: dx / elapsed, y: dy / elapsed };
      this.#gestures.pan(dx, dy);
    }
    finger.followed = point;
    finger.movedAt = at;
  }

  #awaitHold({ holdsFrom, origin }: Finger, now: number): void {
    this.#after(holdsFrom - now, () => this.#gestures.preview('hold', origin));
  }

  #after(delayMs: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delayMs);
  }

  #endPreview(): void {
    clearTimeout(this.#timer);
    if (this.#previewed) this.#gestures.endPreview();
    this.#previewed = undefined;
  }
}

/** What lifting a finger at that moment plays. */
function touchOf(finger: Finger, at: number): Touch | undefined {
  const { plays, joinedAt = at, tapsUntil, holdsFrom } = finger;
  if (!plays || at - joinedAt > OVERLAP_MS) return undefined;
  if (at < tapsUntil) return 'tap';
  return at >= holdsFrom ? 'hold' : undefined;
}

function hasSlipped({ origin, point }: Finger, other: Finger | undefined): boolean {
  if (distance(origin, point) >= SLOP) return true;
  if (!other) return false;
  return Math.abs(distance(point, other.point) - distance(origin, other.origin)) >= PINCH_SLOP;
}
