// Shapes that overlays share, as SVG paths in a cell of 100 by 100.

import type { Cell } from '../../../core/grid.ts';
import type { OverlayView } from '../overlay.ts';
import { COLOURS } from './colours.ts';

type Context = CanvasRenderingContext2D;

const TICK = 'M33 52L45 64L68 38';
const MINE = 'M50 29V71M29 50H71M35 35L65 65M65 35L35 65';

/** Calls `draw` with the cell as a square of 100 at the origin. */
export function inCell(context: Context, view: OverlayView, cell: Cell, draw: () => void): void {
  const scale = view.frame.cellSize / 100;
  context.setTransform(scale, 0, 0, scale, ...view.cornerOf(cell));
  draw();
}

function fillCircle(context: Context, colour: string, radius: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(50, 50, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Safe and mined differ in shape as well as colour. */
export function drawBadge(context: Context, kind: 'safe' | 'mine', colour = COLOURS[kind]): void {
  fillCircle(context, COLOURS.paper, 38);
  fillCircle(context, colour, 33);
  Object.assign(context, { strokeStyle: COLOURS.paper, lineCap: 'round', lineJoin: 'round' });
  context.lineWidth = kind === 'safe' ? 10 : 6;
  context.stroke(new Path2D(kind === 'safe' ? TICK : MINE));
  if (kind === 'mine') fillCircle(context, COLOURS.paper, 15);
}

export function drawFrame(context: Context, colour: string, dashes: number[] = []): void {
  context.strokeStyle = colour;
  context.lineWidth = 10;
  context.setLineDash(dashes);
  context.beginPath();
  context.roundRect(5, 5, 90, 90, 14);
  context.stroke();
  context.setLineDash([]);
}
