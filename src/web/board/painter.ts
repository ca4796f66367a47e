import type { Grid } from '../../core/grid.ts';
import { createElement } from '../platform/dom.ts';
import { SPRITE_COUNT, type Look, type Sprite } from './looks/look.ts';
import type { Frame } from './viewport.ts';

/** Below this many CSS pixels a digit cannot be read, so a cell is drawn as a dot of colour. */
const SMALLEST_DETAILED_CELL = 10;
const NOT_DRAWN = 255;

type SpriteAt = (column: number, row: number) => Sprite;

/** The block of cells that is in view. */
interface Block {
  readonly firstColumn: number;
  readonly firstRow: number;
  readonly columns: number;
  readonly rows: number;
}

/** Draws the cells in view, and of those only the ones that differ from what is on the canvas. */
export class Painter {
  readonly canvas = createElement('canvas', { 'aria-hidden': 'true' });

  readonly #context = contextOf(this.canvas);
  #look: Look | undefined;
  #frame: Frame | undefined;
  #sprites: HTMLCanvasElement[] = [];
  #drawn = new Uint8Array();

  paint(frame: Frame, look: Look, board: Grid, spriteAt: SpriteAt): void {
    const block = blockInView(frame, board);
    if (block.columns <= 0 || block.rows <= 0) return;
    const count = block.columns * block.rows;
    if (look !== this.#look || frame.cellSize !== this.#frame?.cellSize) this.#sprites = [];
    if (look !== this.#look || !sameFrame(frame, this.#frame) || count !== this.#drawn.length) {
      fitCanvas(this.canvas, frame);
      this.#drawn = new Uint8Array(count).fill(NOT_DRAWN);
    }
    this.#look = look;
    this.#frame = frame;
    if (isDetailed(frame)) this.#paintCells(frame, look, block, spriteAt);
    else this.#paintDots(frame, look, block, spriteAt);
  }

  /** Renders every sprite ahead of need, since the first digit also has to load its font. */
  prepare(): void {
    const [look, frame] = [this.#look, this.#frame];
    if (!look || !frame || !isDetailed(frame)) return;
    // A canvas puts its work off until it is drawn somewhere.
    const scratch = contextOf(createCanvas(1, 1));
    for (let sprite = 0; sprite < SPRITE_COUNT; sprite++) {
      scratch.drawImage((this.#sprites[sprite] ??= render(look, sprite, frame.cellSize)), 0, 0);
    }
  }

  #paintCells({ left, top, cellSize }: Frame, look: Look, block: Block, spriteAt: SpriteAt): void {
    forEachCell(block, (column, row, index) => {
      const sprite = spriteAt(column, row);
      if (this.#drawn[index] === sprite) return;
      this.#drawn[index] = sprite;
      const image = (this.#sprites[sprite] ??= render(look, sprite, cellSize));
      this.#context.drawImage(image, left + column * cellSize, top + row * cellSize);
    });
  }

  /** One pixel a cell, scaled up in a single call: a million cells are too many to draw singly. */
  #paintDots({ left, top, cellSize }: Frame, look: Look, block: Block, spriteAt: SpriteAt): void {
    const colours = averageColours(look);
    const dots = new ImageData(block.columns, block.rows);
    const pixels = new Uint32Array(dots.data.buffer);
    forEachCell(block, (column, row, index) => {
      pixels[index] = colours[spriteAt(column, row)]!;
    });
    const image = createCanvas(block.columns, block.rows);
    contextOf(image).putImageData(dots, 0, 0);
    this.#context.imageSmoothingEnabled = cellSize < 1;
    this.#context.drawImage(
      image,
      left + block.firstColumn * cellSize,
      top + block.firstRow * cellSize,
      block.columns * cellSize,
      block.rows * cellSize,
    );
  }
}

/** Gives a canvas the size of the frame, and clears it. */
export function fitCanvas(canvas: HTMLCanvasElement, { width, height, pixelRatio }: Frame): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  canvas.style.width = `${width / pixelRatio}px`;
  canvas.style.height = `${height / pixelRatio}px`;
  contextOf(canvas).clearRect(0, 0, width, height);
}

export function blockInView({ left, top, width, height, cellSize }: Frame, board: Grid): Block {
  const firstColumn = Math.max(Math.floor(-left / cellSize), 0);
  const firstRow = Math.max(Math.floor(-top / cellSize), 0);
  return {
    firstColumn,
    firstRow,
    columns: Math.min(Math.ceil((width - left) / cellSize), board.width) - firstColumn,
    rows: Math.min(Math.ceil((height - top) / cellSize), board.height) - firstRow,
  };
}

export function forEachCell(
  block: Block,
  visit: (column: number, row: number, index: number) => void,
): void {
  const { firstColumn, firstRow, columns, rows } = block;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      visit(firstColumn + column, firstRow + row, row * columns + column);
    }
  }
}

function isDetailed({ cellSize, pixelRatio }: Frame): boolean {
  return cellSize >= SMALLEST_DETAILED_CELL * pixelRatio;
}

function sameFrame(frame: Frame, other: Frame | undefined): boolean {
  return Object.entries(frame).every(([key, value]) => other?.[key as keyof Frame] === value);
}

function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

function render(look: Look, sprite: Sprite, size: number): HTMLCanvasElement {
  const canvas = createCanvas(size, size);
  look(contextOf(canvas), sprite, size);
  return canvas;
}

const knownColours = new WeakMap<Look, Uint32Array>();

/** Each sprite's mean colour, as a pixel of an `ImageData`. */
function averageColours(look: Look): Uint32Array {
  let colours = knownColours.get(look);
  if (!colours) {
    colours = Uint32Array.from({ length: SPRITE_COUNT }, (_, sprite) =>
      averageColour(look, sprite),
    );
    knownColours.set(look, colours);
  }
  return colours;
}

function averageColour(look: Look, sprite: Sprite): number {
  const size = 16;
  const { data } = contextOf(render(look, sprite, size)).getImageData(0, 0, size, size);
  const means = [0, 1, 2, 3].map(
    (channel) =>
      data.reduce((sum, value, at) => (at % 4 === channel ? sum + value : sum), 0) / size ** 2,
  );
  return new Uint32Array(Uint8ClampedArray.from(means).buffer)[0]!;
}
