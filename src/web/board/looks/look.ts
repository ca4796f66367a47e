import { Tile } from '../../../core/position.ts';

/** The pictures of a cell: every tile, and a few states that exist only on screen. */
export const Sprite = {
  ...Tile,
  pressed: 16,
  start: 17,
  peekedMine: 18,
} as const;
export type Sprite = number;

export const SPRITE_COUNT = Math.max(...Object.values(Sprite)) + 1;

/** Paints one cell, opaque and `size` device pixels square, at the origin. */
export type Look = (context: CanvasRenderingContext2D, sprite: Sprite, size: number) => void;
