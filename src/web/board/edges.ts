import type { Grid } from '../../core/grid.ts';
import { createElement } from '../platform/dom.ts';
import type { Frame } from './viewport.ts';

/** Shadows on the sides past which the board goes on. */
export class Edges {
  readonly element = createElement('div', { class: 'board-edges' });

  update({ left, top, width, height, cellSize, pixelRatio }: Frame, board: Grid): void {
    const outOfView = {
      left: -left,
      top: -top,
      right: left + board.width * cellSize - width,
      bottom: top + board.height * cellSize - height,
    };
    for (const [side, pixels] of Object.entries(outOfView)) {
      this.element.classList.toggle(`more-${side}`, pixels > 2 * pixelRatio);
    }
    // Scrollbars stay clear of the shadows.
    this.element.style.width = `${width / pixelRatio}px`;
    this.element.style.height = `${height / pixelRatio}px`;
  }
}
