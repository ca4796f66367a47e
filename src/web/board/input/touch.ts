import type { Move } from '../../../core/move.ts';
import { playEffect } from '../effects.ts';
import { windowPointOf, type WindowPoint } from '../viewport.ts';
import { chordOr, type Controls, type InputSource } from './controls.ts';
import { Fingers, type Touch } from './fingers.ts';
import { Glide } from './glide.ts';

const HELD_EFFECT_MS = 280;
const VIBRATION_MS = 20;

/** Fingers and pens; and the mouse's left button too, when the player chose the Touch device. */
export function bindTouch(board: Controls): InputSource {
  const { viewport } = board;
  const glide = new Glide(viewport);
  let endHoldEffect: (() => void) | undefined;

  function moveFor(touch: Touch, point: WindowPoint): Move | undefined {
    const cell = viewport.cellUnder(point);
    if (cell === undefined || board.scene.locked) return undefined;
    const flags = (touch === 'hold') !== board.options.flagMode;
    return chordOr(flags ? 'mark' : 'open', board.expected, cell);
  }

  const fingers = new Fingers({
    preview(touch, point) {
      const move = moveFor(touch, point);
      if (!move) return;
      // A tap's flag does not show early: it would flicker at the start of every pan.
      board.preview(touch === 'tap' && move.kind === 'mark' ? undefined : move);
      endHoldEffect?.();
      if (touch === 'tap') {
        endHoldEffect = playEffect('hold', point, viewport.cellSize, board.options.holdMs);
      } else {
        playEffect('held', point, viewport.cellSize, HELD_EFFECT_MS);
        if ('vibrate' in navigator) navigator.vibrate(VIBRATION_MS);
      }
    },
    endPreview() {
      board.preview();
      endHoldEffect?.();
    },
    play(touch, point, at) {
      const move = moveFor(touch, point);
      if (move) board.play(move, { at, device: 'touch' });
    },
    pan: (dx, dy) => void viewport.panBy(dx, dy),
    pinch: (factor, around) => viewport.zoomAround(around, factor),
    fling: (velocity) => glide.start(velocity),
  });

  function actsAsFinger(event: PointerEvent): boolean {
    if (event.button !== 0) return false;
    return event.pointerType !== 'mouse' || (board.options.device === 'touch' && !event.ctrlKey);
  }

  const { element } = viewport;
  element.addEventListener('pointerdown', (event) => {
    if (!actsAsFinger(event) || !viewport.covers(windowPointOf(event))) return;
    // This stops the mouse events that would follow, so that nothing is played twice.
    event.preventDefault();
    // The cell's own element may be replaced while the finger is down.
    element.setPointerCapture(event.pointerId);
    const point = windowPointOf(event);
    fingers.down(event.pointerId, point, event.timeStamp, {
      holdMs: board.options.holdMs,
      holdOpens: moveFor('hold', point)?.kind !== 'mark',
      plays: !glide.stop(),
    });
  });
  element.addEventListener('pointermove', (event) =>
    fingers.move(event.pointerId, windowPointOf(event), event.timeStamp),
  );
  element.addEventListener('pointerup', (event) => fingers.up(event.pointerId, event.timeStamp));
  element.addEventListener('pointercancel', (event) => fingers.cancel(event.pointerId));
  // On iOS only this stops the magnifier and the double-tap zoom. It stops scrolling too, so one
  // finger is spared where the style sheet leaves a swipe to the page.
  const claim = (event: TouchEvent): void => {
    const isThePages =
      event.touches.length === 1 && getComputedStyle(element).touchAction !== 'none';
    if (!isThePages) event.preventDefault();
  };
  element.addEventListener('touchstart', claim, { passive: false });

  return {
    reset() {
      fingers.abandon();
      glide.stop();
    },
  };
}
