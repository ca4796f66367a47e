// Colours, and ways to sample them from a picture.

import type { Picture } from './reading.ts';

export type Colour = readonly [red: number, green: number, blue: number];

/** In pixels, which need not be whole. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** 0 is across and 1 is down, as in a `Point`. */
export type Axis = 0 | 1;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The value that this share of the values lie below, or 0 if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float32Array.from(values).sort()[Math.floor(share * values.length)] ?? 0;
}

export function range(length: number, from = 0): number[] {
  return Array.from({ length }, (_, index) => from + index);
}

/** The largest difference between two colours, or any two lists of one length. */
export function difference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let largest = 0;
  for (let at = 0; at < a.length; at++) largest = Math.max(largest, Math.abs(a[at]! - b[at]!));
  return largest;
}

/**
 * A box as `size` by `size` colours of three numbers each. Outside the picture the nearest pixel
 * stands in.
 */
export function resample({ width, height, data }: Picture, box: Box, size: number): Float32Array {
  const across = taps(box.left, box.width / size, size, width);
  const down = taps(box.top, box.height / size, size, height);
  const colours = new Float32Array(size * size * 3);
  for (let y = 0, to = 0; y < size; y++) {
    for (let x = 0; x < size; x++, to += 3) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let j = down.starts[y]!; j < down.starts[y + 1]!; j++) {
        const row = down.pixels[j]! * width;
        for (let i = across.starts[x]!; i < across.starts[x + 1]!; i++) {
          const from = (row + across.pixels[i]!) * 4;
          const weight = down.weights[j]! * across.weights[i]!;
          red += weight * data[from]!;
          green += weight * data[from + 1]!;
          blue += weight * data[from + 2]!;
        }
      }
      colours[to] = red;
      colours[to + 1] = green;
      colours[to + 2] = blue;
    }
  }
  return colours;
}

/** Of a wider sample than this, two pixels stand for the rest. */
const MAX_SPAN = 2.5;

/** Along one axis, the pixels under each sample, and their shares of it. */
function taps(
  from: number,
  step: number,
  count: number,
  limit: number,
): Record<'starts' | 'pixels' | 'weights', number[]> {
  const span = Math.max(1, step);
  const starts = [0];
  const pixels: number[] = [];
  const weights: number[] = [];
  for (let sample = 0; sample < count; sample++) {
    const low = from + (sample + 0.5) * step - span / 2;
    if (span > MAX_SPAN) {
      pixels.push(...[0.25, 0.75].map((at) => clamp(Math.floor(low + at * span), 0, limit - 1)));
      weights.push(0.5, 0.5);
    } else {
      for (let pixel = Math.floor(low); pixel < low + span; pixel++) {
        pixels.push(clamp(pixel, 0, limit - 1));
        weights.push((Math.min(pixel + 1, low + span) - Math.max(pixel, low)) / span);
      }
    }
    starts.push(pixels.length);
  }
  return { starts, pixels, weights };
}

/** The picture made `factor` times smaller each way, with white behind whatever is transparent. */
export function flatten(picture: Picture, factor: number): Picture {
  if (factor === 1 && isOpaque(picture)) return picture;
  const width = Math.floor(picture.width / factor);
  const height = Math.floor(picture.height / factor);
  const source = picture.data;
  const data = new Uint8ClampedArray(width * height * 4);
  const shade = new Float32Array(width * 4);
  for (let y = 0; y < height; y++) {
    shade.fill(0);
    for (let row = y * factor; row < (y + 1) * factor; row++) {
      for (let x = 0; x < width * factor; x++) {
        const from = (row * picture.width + x) * 4;
        const to = Math.floor(x / factor) * 4;
        const weight = source[from + 3]! / (255 * factor * factor);
        for (let c = 0; c < 3; c++) shade[to + c]! += weight * (255 - source[from + c]!);
      }
    }
    for (let at = 0; at < shade.length; at++) data[y * shade.length + at] = 255 - shade[at]!;
  }
  return { width, height, data };
}

function isOpaque({ data }: Picture): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}
