import { pointOf } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { isMove, type Entry } from '../../../core/record.ts';
import type { Replay } from '../../../core/replay.ts';
import { BUTTON_BITS, TRACK_UNITS, type PointerSample } from '../../../core/track.ts';
import type { Overlay } from '../../board/overlay.ts';
import { COLOURS } from '../../board/overlays/colours.ts';

/** In CSS pixels, with the tip at the origin. */
const ARROW = 'M0 0V19L4.6 14.8L7.8 22L11 20.6L7.9 13.6H14Z';
const PRESS_RADIUS = 13;
/** How long a move made with no pointer shows as a press. */
const PRESS_MS = 180;

/** The pointer, with a half disc for each of left and right while it is held. */
export function pointerOverlay(replay: Replay): Overlay {
  const sample = replay.pointer ?? standIn(replay);
  return {
    paint(context, { frame, orientation }) {
      if (!sample) return;
      const { left, top, cellSize, pixelRatio } = frame;
      const [x, y] = orientation.turn([
        (sample.x + 0.5) / TRACK_UNITS,
        (sample.y + 0.5) / TRACK_UNITS,
      ]);
      context.setTransform(pixelRatio, 0, 0, pixelRatio, left + x * cellSize, top + y * cellSize);
      Object.assign(context, { strokeStyle: COLOURS.paper, lineWidth: 1.5, lineJoin: 'round' });
      const { left: leftBit, right: rightBit, middle } = BUTTON_BITS;
      if (sample.buttons & (leftBit | middle)) drawPress(context, COLOURS.leftPress, false);
      if (sample.buttons & (rightBit | middle)) drawPress(context, COLOURS.mine, true);
      context.fillStyle = COLOURS.ink;
      context.fill(new Path2D(ARROW));
      context.stroke(new Path2D(ARROW));
    },
  };
}

export function lastMoveOf({ log, index }: Replay): (Entry & Move) | undefined {
  for (let at = index - 1; at >= 0; at--) {
    const entry = log[at]!;
    if (isMove(entry)) return entry;
  }
  return undefined;
}

/** A game played by touch or keyboard has no track, so its moves stand in for one. */
function standIn(replay: Replay): PointerSample | undefined {
  const { position, timeMs, outcome } = replay;
  const move = lastMoveOf(replay);
  if (move?.cell === undefined) return undefined;
  const [x, y] = pointOf(position, move.cell);
  const bits = { open: BUTTON_BITS.left, mark: BUTTON_BITS.right, chord: BUTTON_BITS.middle };
  // The clock stops at the last move, whose press would hide its cell for good.
  const isHeld = outcome === 'unfinished' && timeMs - move.timeMs < PRESS_MS;
  const buttons = isHeld ? bits[move.kind] : 0;
  return { timeMs, x: (x + 0.6) * TRACK_UNITS, y: (y + 0.6) * TRACK_UNITS, buttons };
}

function drawPress(context: CanvasRenderingContext2D, colour: string, onRight: boolean): void {
  context.beginPath();
  context.arc(0, 0, PRESS_RADIUS, Math.PI / 2, -Math.PI / 2, onRight);
  context.closePath();
  context.fillStyle = colour;
  context.globalAlpha = 0.7;
  context.fill();
  context.globalAlpha = 1;
  context.stroke();
}
