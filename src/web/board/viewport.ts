import { signal } from '@preact/signals';
import { contains, type Cell, type Point } from '../../core/grid.ts';
import { createElement } from '../platform/dom.ts';
import { Orientation } from './orientation.ts';
import { clampZoom, snap, type Room } from './sizing.ts';

/** A place in the window, in CSS pixels. */
export interface WindowPoint {
  readonly x: number;
  readonly y: number;
}

/** What is in view, in device pixels. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  readonly cellSize: number;
  /** Where the board's top left corner lies; negative once it has scrolled out of view. */
  readonly left: number;
  readonly top: number;
}

/** How the board is to be laid out while the player has not zoomed. */
export interface Arrangement {
  readonly orientation: Orientation;
  readonly room: Room;
  readonly cellSize: number;
  /** Space past the edges of a board that scrolls, so that a thumb can reach its edge cells. */
  readonly margin: number;
}

/** The player's pan and zoom, in CSS pixels. */
export interface View {
  readonly left: number;
  readonly top: number;
  /** The size of a cell, if the player has zoomed. */
  readonly zoom?: number;
}

/** The board, as its viewport sees it. */
interface Owner {
  readonly grid: HTMLElement;
  cursor(): Cell;
  onChange(): void;
}

const NOTHING_YET: Arrangement = {
  orientation: new Orientation({ width: 1, height: 1 }, false),
  room: { width: 0, height: 0, pixelRatio: 1 },
  cellSize: 1,
  margin: 0,
};

/** Pan and zoom. The browser scrolls a transparent box, and the canvas behind it follows. */
export class Viewport {
  readonly element = createElement('div', { class: 'board-scroller', tabindex: '-1' });
  /** Whether part of the board is out of view. */
  readonly overflows = signal(false);

  readonly #padding = createElement('div', { class: 'board-padding' });
  readonly #grid: HTMLElement;
  readonly #owner: Owner;
  #arrangement = NOTHING_YET;
  /** Unsnapped, so that many small steps of a pinch add up. */
  #zoom: number | undefined;
  /** A copy of the element's, which it forgets when it leaves the page. */
  #scroll = { left: 0, top: 0 };
  /** Measuring makes the browser lay the page out, so a move is drawn with the last measurement. */
  #frame: Frame | undefined;

  constructor(owner: Owner) {
    this.#grid = owner.grid;
    this.#owner = owner;
    this.#padding.append(owner.grid);
    this.element.append(this.#padding);
    this.element.addEventListener('scroll', () => this.#noteScroll(), { passive: true });
  }

  get view(): View {
    return { ...this.#scroll, zoom: this.#zoom };
  }

  set view({ left, top, zoom }: View) {
    this.#scroll = { left, top };
    this.#zoom = zoom;
    this.#layOut();
  }

  get cellSize(): number {
    const { cellSize, room } = this.#arrangement;
    return this.#zoom === undefined ? cellSize : snap(this.#zoom, room);
  }

  arrange(arrangement: Arrangement): void {
    const before = this.#arrangement;
    const names = Object.keys(arrangement) as (keyof Arrangement)[];
    if (names.every((name) => arrangement[name] === before[name])) return;
    this.#arrangement = arrangement;
    this.#layOut();
  }

  resetZoom(): void {
    this.#zoom = undefined;
    this.#layOut();
  }

  /** Zooms about the cursor if that is in view, and otherwise about the middle. */
  zoomBy(factor: number): void {
    const cursor = this.#owner.cursor();
    const isInView = this.shows(cursor);
    this.zoomAround(isInView ? this.centreOf(cursor) : this.#middle(), factor);
    if (isInView) this.bringIntoView(cursor);
  }

  /** Zooms so that what lies under a point stays there. */
  zoomAround(around: WindowPoint, factor: number): void {
    const { orientation, room } = this.#arrangement;
    const before = this.#grid.getBoundingClientRect();
    this.#zoom = clampZoom((this.#zoom ?? this.cellSize) * factor, orientation, room);
    this.#layOut();
    const after = this.#grid.getBoundingClientRect();
    const scale = after.width / before.width;
    this.panBy(
      around.x - after.left - (around.x - before.left) * scale,
      around.y - after.top - (around.y - before.top) * scale,
    );
  }

  /** Drags the board. Returns whether it moved. */
  panBy(dx: number, dy: number): boolean {
    const { scrollLeft, scrollTop } = this.element;
    this.element.scrollTo(scrollLeft - dx, scrollTop - dy);
    this.#noteScroll();
    return this.element.scrollLeft !== scrollLeft || this.element.scrollTop !== scrollTop;
  }

  centreOn(cell: Cell): void {
    const middle = this.#middle();
    const { x, y } = this.centreOf(cell);
    this.panBy(middle.x - x, middle.y - y);
  }

  /** Scrolls as little as it takes to show a cell and its neighbours. */
  bringIntoView(cell: Cell): void {
    const view = this.#window();
    const { x, y } = this.centreOf(cell);
    const reach = Math.min(this.cellSize * 1.5, view.width / 2, view.height / 2);
    const shortfall = (at: number, from: number, to: number): number =>
      Math.max(from + reach - at, 0) + Math.min(to - reach - at, 0);
    this.panBy(shortfall(x, view.left, view.right), shortfall(y, view.top, view.bottom));
  }

  shows(cell: Cell): boolean {
    return this.covers(this.centreOf(cell));
  }

  /** Whether a point is over the board's window, scrollbars excluded. */
  covers({ x, y }: WindowPoint): boolean {
    const view = this.#window();
    return x >= view.left && x < view.right && y >= view.top && y < view.bottom;
  }

  /** A point in columns and rows from the board's top left corner, with their fractions. */
  placeOf(point: WindowPoint): Point {
    const { left, top } = this.#grid.getBoundingClientRect();
    return [(point.x - left) / this.cellSize, (point.y - top) / this.cellSize];
  }

  cellUnder(point: WindowPoint): Cell | undefined {
    const { orientation } = this.#arrangement;
    const [across, down] = this.placeOf(point);
    const [column, row] = [Math.floor(across), Math.floor(down)];
    const inView = this.covers(point) && contains(orientation, [column, row]);
    return inView ? orientation.cellAt(column, row) : undefined;
  }

  centreOf(cell: Cell): WindowPoint {
    const [column, row] = this.#arrangement.orientation.pointOf(cell);
    const { left, top } = this.#grid.getBoundingClientRect();
    return { x: left + (column + 0.5) * this.cellSize, y: top + (row + 0.5) * this.cellSize };
  }

  frame(): Frame {
    return (this.#frame ??= this.#measure());
  }

  #measure(): Frame {
    const { pixelRatio } = this.#arrangement.room;
    const view = this.#window();
    const grid = this.#grid.getBoundingClientRect();
    const toPixels = (length: number): number => Math.round(length * pixelRatio);
    const cellSize = this.cellSize * pixelRatio;
    return {
      width: toPixels(view.width),
      height: toPixels(view.height),
      pixelRatio,
      cellSize: cellSize < 1 ? cellSize : Math.round(cellSize),
      left: toPixels(grid.left - view.left),
      top: toPixels(grid.top - view.top),
    };
  }

  #layOut(): void {
    const { orientation, room, margin } = this.#arrangement;
    const width = orientation.width * this.cellSize;
    const height = orientation.height * this.cellSize;
    const wide = width > room.width + 0.5;
    const tall = height > room.height + 0.5;
    Object.assign(this.#grid.style, { width: `${width}px`, height: `${height}px` });
    this.#padding.style.padding = `${tall ? margin : 0}px ${wide ? margin : 0}px`;
    Object.assign(this.element.style, {
      maxWidth: `${room.width}px`,
      maxHeight: `${room.height}px`,
      overflow: wide || tall ? 'auto' : 'hidden',
    });
    this.element.classList.toggle('tall', tall);
    if (wide || tall) this.element.scrollTo(this.#scroll);
    this.overflows.value = wide || tall;
    this.#noteChange();
  }

  #noteScroll(): void {
    const { isConnected, scrollLeft: left, scrollTop: top } = this.element;
    if (isConnected) this.#scroll = { left, top };
    this.#noteChange();
  }

  #noteChange(): void {
    this.#frame = undefined;
    this.#owner.onChange();
  }

  #window(): DOMRect {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    // The client size is rounded, so it serves only to find the scrollbars' thickness.
    const { offsetWidth, clientWidth, offsetHeight, clientHeight } = this.element;
    return new DOMRect(
      left,
      top,
      width - offsetWidth + clientWidth,
      height - offsetHeight + clientHeight,
    );
  }

  #middle(): WindowPoint {
    const { left, top, width, height } = this.#window();
    return { x: left + width / 2, y: top + height / 2 };
  }
}

export function distance(a: WindowPoint, b: WindowPoint): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function windowPointOf(event: MouseEvent): WindowPoint {
  return { x: event.clientX, y: event.clientY };
}
