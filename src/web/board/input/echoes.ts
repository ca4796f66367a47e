// A control often gives way to a board: Resume, a dialog's button, a menu item, a tab. The rest of
// a double tap or double-click on it is an echo, which was never aimed at the cell now beneath.

import { distance, windowPointOf, type WindowPoint } from '../viewport.ts';

/** How soon after the first release, and how near in CSS pixels, a press is the same gesture. */
const REACH = {
  finger: { ms: 500, pixels: 40 },
  mouse: { ms: 300, pixels: 10 },
  /** The system has counted the press as part of a double-click, by the player's own setting. */
  counted: { ms: 1000, pixels: 10 },
};

export interface Press {
  readonly point: WindowPoint;
  readonly at: number;
}

export function isWithinReach(first: Press, next: Press, by: keyof typeof REACH): boolean {
  const { ms, pixels } = REACH[by];
  return next.at - first.at < ms && distance(first.point, next.point) < pixels;
}

/** Keeps echoes from every board. It must listen before anything else does. */
export function stopEchoes(): void {
  /** The last press that was not on a board. */
  let first: (Press & { control: Element; isFinger: boolean }) | undefined;

  function isEcho(event: MouseEvent): boolean {
    if (!first) return false;
    const { point, control, isFinger } = first;
    const by = isFinger ? 'finger' : event.detail > 1 ? 'counted' : 'mouse';
    if (!isWithinReach(first, { point: windowPointOf(event), at: event.timeStamp }, by))
      return false;
    // A control that is still there, such as the face, hid no cell: this press was aimed.
    const there = document.elementFromPoint(point.x, point.y);
    return there === null || isOnBoard(there) || !control.contains(there);
  }

  function screen(event: MouseEvent): void {
    if (!isOnBoard(event.target) || !isEcho(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function notePress(event: PointerEvent): void {
    const { target, timeStamp: at, pointerType } = event;
    if (!(target instanceof Element) || isOnBoard(target)) return;
    // A button outlasts its icon, which may be drawn anew when it is pressed.
    const control = target.closest('button, a') ?? target;
    first = { control, point: windowPointOf(event), at, isFinger: pointerType !== 'mouse' };
    addEventListener('pointerup', noteRelease, { capture: true, once: true });
  }

  function noteRelease({ timeStamp: at }: PointerEvent): void {
    first &&= { ...first, at };
  }

  addEventListener('pointerdown', notePress, { capture: true });
  // A release needs no screening, since a board ignores one whose press it did not see.
  for (const type of ['pointerdown', 'mousedown', 'click'] as const) {
    addEventListener(type, screen, { capture: true });
  }
}

function isOnBoard(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('.board') !== null;
}
