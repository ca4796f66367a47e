// What the coach draws on the board.

import type { Click } from '../../../coach/clicks.ts';
import type { Lapse } from '../../../coach/lapses.ts';
import { pointOf, type Cell, type Grid, type Point } from '../../../core/grid.ts';
import { cellsOpenedBy, type Move } from '../../../core/move.ts';
import type { Position } from '../../../core/position.ts';
import { countUpTo } from '../../../core/replay.ts';
import { TRACK_UNITS, type PointerSample } from '../../../core/track.ts';
import type { Overlay, OverlayView } from '../../board/overlay.ts';
import { BADGES, type Badge } from '../../board/overlays/badges.ts';
import { COLOURS, GROUP_COLOURS } from '../../board/overlays/colours.ts';
import {
  CORNER,
  drawBadge,
  drawFrame,
  fillTile,
  forEachShown,
  inCell,
  shrunk,
  type Context,
} from '../../board/overlays/symbols.ts';
import { say } from '../../platform/language.ts';
import { LAPSE_NAMES } from './topics.ts';

const POOR_TRADE: Badge = { glyph: 'down', colour: GROUP_COLOURS.a.strong };
/** In CSS pixels. On a smaller cell a badge in the corner would be a speck. */
const ROOMY_CELL = 18;

/** A badge on the cell of each lapse. Where several share a cell, the latest shows. */
export function lapsesOverlay(lapses: readonly Lapse[]): Overlay {
  const kinds = new Map(
    lapses.flatMap(({ click, kind }) => (click.cell === undefined ? [] : [[click.cell, kind]])),
  );
  const cells = new Set(kinds.keys());
  return {
    paint(context, view) {
      const { cellSize, pixelRatio } = view.frame;
      const place = cellSize >= ROOMY_CELL * pixelRatio ? { ...CORNER, scale: 0.7 } : { scale: 1 };
      forEachShown(view, cells, (cell) => {
        const badge = kinds.get(cell) === 'poor-trade' ? POOR_TRADE : BADGES.wrong;
        inCell(context, view, cell, () => shrunk(context, place, () => drawBadge(context, badge)));
      });
    },
    describe(cell) {
      const kind = kinds.get(cell);
      return kind && say(LAPSE_NAMES[kind]);
    },
  };
}

/** Frames the click to come, tints what it opens, and frames the others that share its price. */
export function nextClickOverlay(
  position: Position,
  move: Move,
  others: readonly Move[] = [],
): Overlay {
  const opened = cellsOpenedBy(position, move);
  return {
    paint(context, view) {
      const draw = (cell: Cell | undefined, paint: () => void): void => {
        if (cell !== undefined) inCell(context, view, cell, paint);
      };
      context.globalAlpha = 0.55;
      for (const cell of opened) draw(cell, () => fillTile(context, COLOURS.best, 4, 14));
      context.globalAlpha = 1;
      for (const { cell } of others) draw(cell, () => drawFrame(context, POOR_TRADE.colour));
      draw(move.cell, () => drawFrame(context, COLOURS.ink));
    },
    describe: (cell) => (cell === move.cell ? say('coach.nextClick') : undefined),
  };
}

/** A line to each of the `chosen` clicks from the one before it. */
export function legsOverlay(
  grid: Grid,
  clicks: readonly Click[],
  chosen: readonly Click[],
): Overlay {
  const places = new Set(chosen.map(({ index }) => index));
  const legs = clicks.flatMap(({ index, cell }, at) => {
    const from = clicks[at - 1]?.cell ?? cell;
    return places.has(index) && cell !== undefined ? [{ from: from!, to: cell }] : [];
  });
  return {
    paint(context, view) {
      const lines = legs.map(({ from, to }) => [centreOf(grid, from), centreOf(grid, to)]);
      strokeLines(context, view, lines, GROUP_COLOURS.b.line, 2.5);
      for (const { to } of legs)
        inCell(context, view, to, () => fillTile(context, GROUP_COLOURS.b.line, 32, 50));
    },
  };
}

/** The last moments of a trail are bold, so that the way it runs can be seen. */
const FRESH_MS = 1500;
/** More would only blot the board out, and slow a replay. */
const LONGEST_TRAIL = 10_000;

/** The pointer's way up to a time. */
export function trailOverlay(track: readonly PointerSample[], timeMs: number): Overlay {
  const end = countUpTo(track, timeMs);
  const trail = track.slice(Math.max(end - LONGEST_TRAIL, 0), end);
  const fresh = trail.filter((sample) => sample.timeMs >= timeMs - FRESH_MS);
  const lineOf = (samples: readonly PointerSample[]): Point[] =>
    samples.map(({ x, y }) => [(x + 0.5) / TRACK_UNITS, (y + 0.5) / TRACK_UNITS]);
  return {
    paint(context, view) {
      context.globalAlpha = 0.65;
      strokeLines(context, view, [lineOf(trail)], COLOURS.leftPress, 1.25);
      context.globalAlpha = 1;
      strokeLines(context, view, [lineOf(fresh)], COLOURS.leftPress, 2.5);
    },
  };
}

function centreOf(grid: Grid, cell: Cell): Point {
  const [x, y] = pointOf(grid, cell);
  return [x + 0.5, y + 0.5];
}

/** Points are in cells, and the width in CSS pixels. A white edge shows the lines on any look. */
function strokeLines(
  context: Context,
  { frame, orientation }: OverlayView,
  lines: readonly (readonly Point[])[],
  colour: string,
  width: number,
): void {
  const { left, top, cellSize, pixelRatio } = frame;
  context.beginPath();
  for (const line of lines) {
    for (const [at, point] of line.entries()) {
      const [x, y] = orientation.turn(point);
      context[at === 0 ? 'moveTo' : 'lineTo'](left + x * cellSize, top + y * cellSize);
    }
  }
  Object.assign(context, { lineJoin: 'round', lineCap: 'round' });
  const edge = { strokeStyle: COLOURS.paper, lineWidth: (width + 1.5) * pixelRatio };
  Object.assign(context, edge).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: width * pixelRatio }).stroke();
}
