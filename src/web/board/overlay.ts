import type { Cell } from '../../core/grid.ts';
import { createElement } from '../platform/dom.ts';
import type { Orientation } from './orientation.ts';
import { blockInView, contextOf, fitCanvas, forEachCell } from './painter.ts';
import type { Frame } from './viewport.ts';

/** Something drawn over the cells, such as the odds. */
export interface Overlay {
  paint(context: CanvasRenderingContext2D, view: OverlayView): void;
  /** What it adds to a cell's label. */
  describe?(cell: Cell): string | undefined;
}

/** Where the cells are, in device pixels. */
export class OverlayView {
  readonly frame: Frame;
  readonly orientation: Orientation;

  constructor(frame: Frame, orientation: Orientation) {
    this.frame = frame;
    this.orientation = orientation;
  }

  cornerOf(cell: Cell): [x: number, y: number] {
    const { left, top, cellSize } = this.frame;
    const [column, row] = this.orientation.pointOf(cell);
    return [left + column * cellSize, top + row * cellSize];
  }

  forEachCellInView(visit: (cell: Cell) => void): void {
    forEachCell(blockInView(this.frame, this.orientation), (column, row) =>
      visit(this.orientation.cellAt(column, row)),
    );
  }
}

/** A canvas of its own, so that a change of overlay redraws no cell. It is there only when used. */
export class OverlayPainter {
  readonly #canvas = createElement('canvas', { 'aria-hidden': 'true' });

  paint(overlays: readonly Overlay[], view: OverlayView, below: HTMLElement): void {
    if (overlays.length === 0) {
      this.#canvas.remove();
      return;
    }
    if (!this.#canvas.isConnected) below.after(this.#canvas);
    fitCanvas(this.#canvas, view.frame);
    const context = contextOf(this.#canvas);
    for (const overlay of overlays) {
      context.save();
      overlay.paint(context, view);
      context.restore();
    }
  }
}
