// Shapes that overlays share, drawn in a cell of 100 by 100.

import type { Cell } from '../../../core/grid.ts';
import { say } from '../../platform/language.ts';
import type { OverlayView } from '../overlay.ts';
import { BADGE_DASHES, BADGE_RADIUS, BADGES, GLYPHS, inkOf, type Badge } from './badges.ts';
import { COLOURS } from './colours.ts';

export type Context = CanvasRenderingContext2D;

/** Calls `draw` with the cell as a square of 100 at the origin. */
export function inCell(context: Context, view: OverlayView, cell: Cell, draw: () => void): void {
  const scale = view.frame.cellSize / 100;
  context.setTransform(scale, 0, 0, scale, ...view.cornerOf(cell));
  draw();
}

/** Marking more cells than this, it is quicker to go by those in view. */
const MANY_CELLS = 2000;
/** In CSS pixels. On smaller cells a mark or a figure cannot be made out. */
const SMALLEST_CELL = 12;

export function isLegible({ frame }: OverlayView): boolean {
  return frame.cellSize >= SMALLEST_CELL * frame.pixelRatio;
}

/** A proof from the mine count can mark most of a million cells. Those out of view may be skipped. */
export function forEachShown(
  view: OverlayView,
  cells: ReadonlySet<Cell>,
  visit: (cell: Cell) => void,
): void {
  if (cells.size <= MANY_CELLS) for (const cell of cells) visit(cell);
  else if (isLegible(view)) view.forEachCellInView((cell) => cells.has(cell) && visit(cell));
}

/** Calls `draw` with a smaller square of 100, whose middle is at `x`, `y`. */
export function shrunk(
  context: Context,
  { x = 50, y = 50, scale }: { x?: number; y?: number; scale: number },
  draw: () => void,
): void {
  context.save();
  context.transform(scale, 0, 0, scale, x - 50 * scale, y - 50 * scale);
  draw();
  context.restore();
}

/** For a badge that must leave the cell's flag or figure in view. */
export const CORNER = { x: 77, y: 23, scale: 0.62 };

/** A square, `inset` from the cell's edges. With a radius of 50 it is a disc. */
export function fillTile(context: Context, colour: string, inset: number, radius: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset, radius);
  context.fill();
}

export function drawGlyph(context: Context, glyph: Badge['glyph'], colour: string): void {
  const { path, width } = GLYPHS[glyph];
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  context.stroke(new Path2D(path));
}

/** Badges differ in shape as well as colour. */
export function drawBadge(context: Context, badge: Badge): void {
  const { glyph, colour, hollow, ink = COLOURS.paper } = badge;
  fillTile(context, ink, 50 - BADGE_RADIUS - 6, 50);
  if (hollow) {
    Object.assign(context, { strokeStyle: colour, lineWidth: 6, lineCap: 'butt' });
    context.setLineDash(BADGE_DASHES);
    context.beginPath();
    context.arc(50, 50, BADGE_RADIUS, 0, 2 * Math.PI);
    context.stroke();
    context.setLineDash([]);
  } else {
    fillTile(context, colour, 50 - BADGE_RADIUS, 50);
  }
  drawGlyph(context, glyph, inkOf(badge));
}

/** It has a white edge, to show on a cell of any shade. */
export function drawFrame(context: Context, colour: string): void {
  context.beginPath();
  context.roundRect(6, 6, 88, 88, 14);
  Object.assign(context, { strokeStyle: COLOURS.paper, lineWidth: 16 }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: 9 }).stroke();
}

/** Readies a context for `drawText`, and returns the page's font. */
export function fontOf(context: Context): string {
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', direction: 'ltr' });
  return getComputedStyle(context.canvas).fontFamily;
}

export function drawText(
  context: Context,
  text: string,
  { font, size, colour, x = 50, y = 50, width = 76 }: TextStyle,
): void {
  Object.assign(context, { font: `700 ${size}px ${font}`, fillStyle: colour });
  // Digits have no tails, so their middle is a little above the line's.
  context.fillText(text, x, y + size * 0.05, width);
}

interface TextStyle {
  readonly font: string;
  readonly size: number;
  readonly colour: string;
  readonly x?: number;
  readonly y?: number;
  /** The most that it may take. */
  readonly width?: number;
}

/** A cell has room for only a whole percentage, and 0 and 100 are kept for what is proved. */
export function riskLabel(risk: number, exact = true): string {
  const percent = Math.min(Math.max(Math.round(risk * 100), 1), 99);
  return say(exact ? 'odds.label' : 'odds.estimateLabel', { percent });
}

/** A cell to guess: a solid tile that bears its risk, or else its badge. */
export function drawChoice(
  context: Context,
  role: 'best' | 'safer',
  font: string,
  label?: string,
): void {
  const badge = BADGES[role];
  if (label === undefined) {
    drawBadge(context, badge);
    return;
  }
  const ink = inkOf(badge);
  fillTile(context, ink, 0, 18);
  fillTile(context, badge.colour, 5, 14);
  shrunk(context, { y: 27, scale: 0.7 }, () => drawGlyph(context, badge.glyph, ink));
  drawText(context, label, { font, size: 40, colour: ink, y: 67, width: 80 });
}
