// Screenshots of games that never were: a position, in a random look, in a window.

import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas';
import { neighbours, type Grid } from '../src/core/grid.ts';
import { range } from '../src/picture/pixels.ts';
import type { Picture } from '../src/picture/reading.ts';
import { dice, strokeFace, type Dice } from './picture-glyphs.ts';
import { randomLook } from './picture-looks.ts';

/** A game partly played. If lost, its mines show, and `X` is the one that exploded. */
export function playedRows({ chance, pick, between }: Dice, grid: Grid, isLost = false): string[] {
  const cells = range(grid.width * grid.height);
  const density = between(0.13, 0.22);
  const isMine = cells.map(() => chance(density));
  const count = (cell: number) => neighbours(grid, cell).filter((other) => isMine[other]).length;
  const shown = cells.map(() => 'H');
  const open = (cell: number) => {
    if (shown[cell] !== 'H') return;
    shown[cell] = String(count(cell));
    if (shown[cell] === '0') for (const other of neighbours(grid, cell)) open(other);
  };
  const frontier = () =>
    cells.filter(
      (cell) =>
        shown[cell] === 'H' && neighbours(grid, cell).some((other) => /\d/.test(shown[other]!)),
    );
  const safe = cells.filter((cell) => !isMine[cell]);
  open(pick(safe));
  const covered = between(0.35, 0.7) * cells.length;
  while (shown.filter((symbol) => symbol === 'H').length > covered) {
    for (const cell of [pick(safe), ...frontier()]) if (!isMine[cell] && chance(0.5)) open(cell);
  }
  const flagged = pick([0, 0.4, 0.9]);
  for (const cell of frontier()) if (isMine[cell] && chance(flagged)) shown[cell] = 'F';
  if (isLost) {
    const mines = cells.filter((cell) => isMine[cell] && shown[cell] === 'H');
    for (const cell of mines) shown[cell] = '*';
    shown[pick(mines)] = 'X';
  }
  return range(grid.height).map((y) => shown.slice(y * grid.width, (y + 1) * grid.width).join(''));
}

export interface Scene {
  /** Chooses the look. */
  readonly seed: string;
  readonly pitch: number;
  /** The window, with the board at `origin`. By default it leaves room for a title and a counter. */
  readonly size?: readonly [number, number];
  readonly origin?: readonly [number, number];
  readonly fonts?: readonly string[];
}

export function drawBoard(rows: string[], scene: Scene): Canvas {
  const { seed, pitch, fonts, origin = [1.4 * pitch, 3.3 * pitch] } = scene;
  const [width, height] = scene.size ?? [(rows[0]!.length + 3) * pitch, (rows.length + 5) * pitch];
  const luck = dice(seed);
  const look = randomLook(luck, fonts);
  const canvas = createCanvas(Math.round(width), Math.round(height));
  const pen = canvas.getContext('2d');
  pen.fillStyle = look.backdrop;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const counter = strokeFace(luck);
  pen.strokeStyle = '#d33';
  Array.from('128').forEach((digit, at) => {
    pen.setTransform(
      pitch * 0.7,
      0,
      0,
      pitch,
      origin[0] + (at + 1) * pitch * 0.8,
      origin[1] - 1.6 * pitch,
    );
    counter(digit)(pen);
  });
  // Programs put each cell on whole pixels.
  const line = (axis: 0 | 1, at: number) => Math.round(origin[axis] + at * pitch);
  rows.forEach((row, y) => {
    Array.from(row).forEach((symbol, x) => {
      const [left, top] = [line(0, x), line(1, y)];
      pen.setTransform(line(0, x + 1) - left, 0, 0, line(1, y + 1) - top, left, top);
      look.drawCell(pen, symbol, (x + y) % 2 === 1);
    });
  });
  pen.resetTransform();
  return canvas;
}

export function pixelsOf(canvas: Canvas): Picture {
  const { width, height } = canvas;
  return { width, height, data: canvas.getContext('2d').getImageData(0, 0, width, height).data };
}

export async function canvasOf(file: Uint8Array): Promise<Canvas> {
  const image = await loadImage(file);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas;
}

export function rescaled(source: Canvas, scale: number): Canvas {
  const canvas = createCanvas(Math.round(source.width * scale), Math.round(source.height * scale));
  const pen = canvas.getContext('2d');
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export function cropped(
  source: Canvas,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Canvas {
  const canvas = createCanvas(Math.round(right - left), Math.round(bottom - top));
  canvas.getContext('2d').drawImage(source, -Math.round(left), -Math.round(top));
  return canvas;
}

export function recompressed(source: Canvas, quality: number): Promise<Canvas> {
  return canvasOf(source.toBuffer('image/jpeg', quality));
}

export const NOT_BOARDS = ['noise', 'blobs', 'text', 'spreadsheet', 'sudoku', 'blank'] as const;

export function drawNoBoard(kind: (typeof NOT_BOARDS)[number], seed: string): Canvas {
  const luck = dice(seed);
  const { between, pick, chance } = luck;
  const canvas = createCanvas(480, 360);
  const pen = canvas.getContext('2d');
  const colour = () => `hsl(${Math.round(between(0, 360))}, 50%, ${Math.round(between(10, 90))}%)`;
  const face = strokeFace(luck);
  const digits = Array.from('12345678', face);
  const table = (across: number, down: number, filled: number, isRuled: boolean) => {
    for (let y = 10; y + down < canvas.height; y += down) {
      for (let x = 10; x + across < canvas.width; x += across) {
        pen.resetTransform();
        pen.lineWidth = 1;
        if (isRuled) pen.strokeRect(x, y, across, down);
        pen.setTransform(down / 2, 0, 0, down / 2, x + across / 2, y + down / 2);
        if (chance(filled)) pick(digits)(pen);
      }
    }
  };
  const scatter = (count: number, size: number) => {
    for (let spot = 0; spot < count; spot++) {
      pen.fillStyle = colour();
      pen.beginPath();
      pen.arc(between(0, canvas.width), between(0, canvas.height), between(0.3, 1) * size, 0, 7);
      pen.fill();
    }
  };
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const size = between(18, 36);
  if (kind === 'noise') scatter(6000, 5);
  if (kind === 'blobs') scatter(150, 60);
  if (kind === 'text') table(size * 0.55, size, 0.8, false);
  if (kind === 'spreadsheet') table(size * 3, size, 0.7, true);
  if (kind === 'sudoku') table(size, size, between(0.3, 1), true);
  return canvas;
}
