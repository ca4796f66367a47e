import { area, type Cell } from '../../core/grid.ts';
import type { Tile } from '../../core/position.ts';
import { createElement } from '../platform/dom.ts';
import { say } from '../platform/language.ts';
import { Labels } from './labels.ts';
import type { Orientation } from './orientation.ts';
import type { Scene } from './scene.ts';

const MOST_CELLS_EXPOSED = 2000;
/** A larger board exposes this many rows and columns around the cursor. */
const WINDOW_SIDE = 15;

interface Exposed {
  readonly element: HTMLElement;
  /** Its row and column, in words. */
  readonly place: string;
  state?: string;
}

/** Transparent elements over the canvas, for screen readers and the keyboard's focus. */
export class AccessibleGrid {
  readonly element = createElement('div', { class: 'board-grid', role: 'grid', tabindex: '-1' });

  readonly #labels = new Labels();
  #orientation: Orientation | undefined;
  #exposed = new Map<Cell, Exposed>();
  #current: HTMLElement | undefined;

  constructor(name: string) {
    this.element.setAttribute('aria-label', name);
  }

  /** Makes the cursor's cell the grid's one Tab stop, and brings the labels up to date. */
  update(scene: Scene, orientation: Orientation, cursor: Cell, tileOf: (cell: Cell) => Tile): void {
    const hadFocus = this.hasFocus;
    if (!this.#serves(orientation, cursor)) this.#build(orientation, cursor);
    this.#exposed.forEach((exposed, cell) => {
      const state = this.#labels.stateOf(scene, cell, tileOf(cell));
      if (state === exposed.state) return;
      exposed.state = state;
      exposed.element.setAttribute('aria-label', this.#labels.join(state, exposed.place));
    });
    const current = this.#exposed.get(cursor)?.element;
    if (current === this.#current) return;
    this.#current?.setAttribute('tabindex', '-1');
    current?.setAttribute('tabindex', '0');
    this.#current = current;
    if (hadFocus) this.focus();
  }

  get hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  focus(): void {
    if (this.#current !== document.activeElement) this.#current?.focus({ preventScroll: true });
  }

  cellOf(target: EventTarget | null): Cell | undefined {
    const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
    return cell === undefined ? undefined : Number(cell);
  }

  /** Whether the elements have the right shape, and hold the cursor with its neighbours. */
  #serves(orientation: Orientation, cursor: Cell): boolean {
    const { width, height, turned } = orientation;
    const built = this.#orientation;
    if (built?.width !== width || built.height !== height || built.turned !== turned) return false;
    const [column, row] = orientation.pointOf(cursor);
    const before = orientation.cellAt(Math.max(column - 1, 0), Math.max(row - 1, 0));
    const after = orientation.cellAt(
      Math.min(column + 1, width - 1),
      Math.min(row + 1, height - 1),
    );
    return this.#exposed.has(before) && this.#exposed.has(after);
  }

  #build(orientation: Orientation, cursor: Cell): void {
    const { width, height } = orientation;
    const side = area(orientation) <= MOST_CELLS_EXPOSED ? Infinity : WINDOW_SIDE;
    const [cursorColumn, cursorRow] = orientation.pointOf(cursor);
    const columns = span(cursorColumn, side, width);
    this.#orientation = orientation;
    this.#exposed = new Map();

    // Places are percentages, so that zooming restyles nothing and rounding does not add up.
    const createCell = (column: number, row: number): HTMLElement => {
      const cell = orientation.cellAt(column, row);
      const element = createElement('div', {
        role: 'gridcell',
        'aria-colindex': column + 1,
        'data-cell': cell,
        tabindex: -1,
      });
      Object.assign(element.style, { left: percent(column / width), width: percent(1 / width) });
      this.#exposed.set(cell, { element, place: say(orientation.nameOf(cell)) });
      return element;
    };
    const createRow = (row: number): HTMLElement => {
      const element = createElement('div', { role: 'row', 'aria-rowindex': row + 1 });
      Object.assign(element.style, { top: percent(row / height), height: percent(1 / height) });
      element.append(...columns.map((column) => createCell(column, row)));
      return element;
    };
    this.element.setAttribute('aria-rowcount', String(height));
    this.element.setAttribute('aria-colcount', String(width));
    this.element.replaceChildren(...span(cursorRow, side, height).map(createRow));
  }
}

/** Up to `side` consecutive indices below `total`, as nearly centred on `middle` as they can be. */
function span(middle: number, side: number, total: number): number[] {
  const length = Math.min(side, total);
  const first = Math.min(Math.max(middle - (length >> 1), 0), total - length);
  return Array.from({ length }, (_, offset) => first + offset);
}

function percent(share: number): string {
  return `${share * 100}%`;
}
