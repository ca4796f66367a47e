// What the analysis board draws besides the answer: the picture, the doubts and the cut sides.

import { pointOf, type Cell, type Grid } from '../../../core/grid.ts';
import { tileAt } from '../../../core/position.ts';
import { cutSidesOf, type ShownPosition, type Side } from '../../../core/shown-position.ts';
import type { Overlay } from '../../board/overlay.ts';
import { COLOURS, GROUP_COLOURS } from '../../board/overlays/colours.ts';
import {
  CORNER,
  drawFrame,
  drawText,
  fillTile,
  fontOf,
  forEachShown,
  inCell,
  shrunk,
} from '../../board/overlays/symbols.ts';
import type { Screenshot } from '../../data/picture/screenshot.ts';
import { say } from '../../platform/language.ts';

const DOUBT = '#d6189b';

/**
 * The person's own picture, in place of the cells. A corrected cell is left out, so that it shows as
 * it now is. This comes last and paints under the rest, since a proof wipes the cells that it lights.
 */
export function pictureOverlay(position: ShownPosition, screenshot: Screenshot): Overlay {
  const { image, lattice } = screenshot;
  return {
    paint(context, view) {
      const { left, top, width, height, cellSize } = view.frame;
      context.beginPath();
      context.rect(left, top, position.width * cellSize, position.height * cellSize);
      view.forEachCellInView((cell) => {
        if (tileAt(position, cell) !== tileAt(screenshot, cell))
          context.rect(...view.cornerOf(cell), cellSize, cellSize);
      });
      context.clip('evenodd');
      context.globalCompositeOperation = 'destination-over';
      context.imageSmoothingQuality = 'high';
      context.save();
      context.translate(left, top);
      context.scale(cellSize / lattice.pitch[0], cellSize / lattice.pitch[1]);
      context.drawImage(image, -lattice.origin[0], -lattice.origin[1]);
      context.restore();
      // Behind a picture that is transparent, or that clips its outer cells.
      context.fillStyle = COLOURS.paper;
      context.fillRect(0, 0, width, height);
    },
  };
}

export function doubtOverlay(doubtful: readonly Cell[]): Overlay {
  const cells = new Set(doubtful);
  return {
    paint(context, view) {
      const font = fontOf(context);
      const drawQuestion = (): void => {
        fillTile(context, DOUBT, 8, 50);
        drawText(context, '?', { font, size: 72, colour: COLOURS.paper });
      };
      forEachShown(view, cells, (cell) =>
        inCell(context, view, cell, () => {
          drawFrame(context, DOUBT);
          shrunk(context, { ...CORNER, x: 100 - CORNER.x, scale: 0.5 }, drawQuestion);
        }),
      );
    },
    describe: (cell) => (cells.has(cell) ? say('analysis.doubt.cell') : undefined),
  };
}

/** Frames flags in the colour of their caption's chip, and leaves them in view. */
export function unprovedOverlay(flags: readonly Cell[]): Overlay {
  const cells = new Set(flags);
  return {
    paint: (context, view) =>
      forEachShown(view, cells, (cell) =>
        inCell(context, view, cell, () => drawFrame(context, GROUP_COLOURS.a.line)),
      ),
  };
}

/** A dashed line along each side past which the board may go on. */
export function cutOverlay(position: ShownPosition): Overlay {
  const sides = cutSidesOf(position);
  return {
    paint(context, { frame: { left, top, cellSize, pixelRatio } }) {
      const thickness = 3 * pixelRatio;
      const [west, north] = [left + thickness / 2, top + thickness / 2];
      const east = west + position.width * cellSize - thickness;
      const south = north + position.height * cellSize - thickness;
      const ends: Record<Side, [number, number, number, number]> = {
        top: [west, north, east, north],
        right: [east, north, east, south],
        bottom: [west, south, east, south],
        left: [west, north, west, south],
      };
      context.beginPath();
      for (const [fromX, fromY, toX, toY] of sides.map((side) => ends[side])) {
        context.moveTo(fromX, fromY);
        context.lineTo(toX, toY);
      }
      Object.assign(context, { lineWidth: thickness, strokeStyle: COLOURS.paper }).stroke();
      context.setLineDash([2.5 * thickness, 2 * thickness]);
      Object.assign(context, { strokeStyle: COLOURS.ink }).stroke();
    },
    describe: (cell) =>
      sides.some((side) => liesOn(position, cell, side)) ? say('analysis.cut.cell') : undefined,
  };
}

function liesOn(grid: Grid, cell: Cell, side: Side): boolean {
  const [x, y] = pointOf(grid, cell);
  return { top: y, right: grid.width - 1 - x, bottom: grid.height - 1 - y, left: x }[side] === 0;
}
