// Stage 3: what one cell looks like: its ground, its rim, and the glyph on it, if any.

import { clamp, range, resample, type Box, type Colour } from './pixels.ts';
import type { Picture } from './reading.ts';

export interface Glyph {
  /** How much ink lies on each of `SHAPE` by `SHAPE` points over the glyph, from 0 to 1. */
  readonly shape: Float32Array;
  readonly ink: Colour;
  /** How far the ink is from being one colour, from 0 to 1. Digits have one, and flags often two. */
  readonly motley: number;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly offCentre: number;
}

export interface Appearance {
  readonly ground: Colour;
  /** How much lighter than the ground each side is, which shows a bevel. */
  readonly rim: readonly number[];
  /** How much lighter the top left of the face is than its bottom right, which shows a sheen. */
  readonly sheen: number;
  readonly glyph: Glyph | undefined;
}

export const SHAPE = 16;
/** A cell is sampled at this many points each way. */
const SIZE = 20;
/** The points nearer to a side than this may belong to a bevel, a gap or a grid line. */
const RIM = 4;
/** Fainter marks than this are noise or texture. */
const MIN_CONTRAST = 26;

const depthOf = (point: number): number => {
  const [x, y] = [point % SIZE, Math.floor(point / SIZE)];
  return Math.min(x, y, SIZE - 1 - x, SIZE - 1 - y);
};
const POINTS = range(SIZE * SIZE);
const RINGS = range(RIM + 1).map((depth) => POINTS.filter((point) => depthOf(point) === depth));
const OUTSKIRTS = RINGS.slice(1).flat();
const MIDDLE = POINTS.filter((point) => depthOf(point) > RIM + 1);
/** For each side, its lines of points from the outside in. */
const SIDES = [
  (depth: number, along: number) => depth * SIZE + along,
  (depth: number, along: number) => along * SIZE + SIZE - 1 - depth,
  (depth: number, along: number) => (SIZE - 1 - depth) * SIZE + along,
  (depth: number, along: number) => along * SIZE + depth,
].map((pointAt) => range(RIM).map((depth) => range(SIZE).map((along) => pointAt(depth, along))));

export function appearanceOf(picture: Picture, cell: Box): Appearance {
  const colours = resample(picture, cell, SIZE);
  const ground = groundOf(colours);
  const rim = SIDES.map((lines) => lightness(colours, lines.slice(0, RIM - 1), ground));
  const bounds = glyphBounds(contrasts(colours, ground));
  const face = SIDES.map((lines) => lightness(colours, lines.slice(RIM - 1), ground));
  const sheen = face[0]! + face[3]! - face[1]! - face[2]!;
  return { ground, rim, sheen, glyph: bounds && glyphIn(picture, cell, bounds, ground) };
}

/** The colour just inside the rim, unless a large glyph reaches there: then the commonest nearby. */
function groundOf(colours: Float32Array): Colour {
  const medianOf = (points: number[]): Colour => {
    const values = new Float32Array(points.length);
    const median = (channel: number): number => {
      for (let at = 0; at < points.length; at++) values[at] = colours[points[at]! * 3 + channel]!;
      return values.sort()[points.length >> 1]!;
    };
    return [median(0), median(1), median(2)];
  };
  const matching = (points: number[], [red, green, blue]: Colour): number[] =>
    points.filter((point) => {
      const at = point * 3;
      return (
        Math.abs(colours[at]! - red) +
          Math.abs(colours[at + 1]! - green) +
          Math.abs(colours[at + 2]! - blue) <
        45
      );
    });
  const inner = medianOf(RINGS[RIM - 1]!);
  if (matching(RINGS[RIM - 1]!, inner).length > 0.75 * RINGS[RIM - 1]!.length) return inner;
  const candidates = RINGS.slice(1).map((ring) => matching(OUTSKIRTS, medianOf(ring)));
  const commonest = candidates.reduce((a, b) => (b.length > a.length ? b : a));
  return commonest.length > 0 ? medianOf(commonest) : inner;
}

function lightness(colours: Float32Array, lines: number[][], ground: Colour): number {
  let total = 0;
  for (const line of lines) {
    for (let along = RIM; along < SIZE - RIM; along++) {
      total += colours[line[along]! * 3 + 1]! - ground[1];
    }
  }
  return total / (lines.length * (SIZE - 2 * RIM));
}

/** How far each colour is from the ground. Hue counts for less, because JPEG smears it. */
function contrasts(colours: Float32Array, ground: Colour): Float32Array {
  const contrast = new Float32Array(colours.length / 3);
  for (let point = 0; point < contrast.length; point++) {
    const red = colours[point * 3]! - ground[0];
    const green = colours[point * 3 + 1]! - ground[1];
    const blue = colours[point * 3 + 2]! - ground[2];
    const light = 0.3 * red + 0.59 * green + 0.11 * blue;
    contrast[point] = Math.sqrt(light ** 2 + 0.3 * (red - light) ** 2 + 0.12 * (blue - light) ** 2);
  }
  return contrast;
}

/** The box, in points, round the marks that reach the middle of the cell. */
function glyphBounds(contrast: Float32Array): Box | undefined {
  let peak = 0;
  for (const point of MIDDLE) peak = Math.max(peak, contrast[point]!);
  if (peak < MIN_CONTRAST) return undefined;
  const threshold = Math.max(0.33 * peak, 0.6 * MIN_CONTRAST);
  eraseRim(contrast, threshold);

  let [left, top, right, bottom] = [SIZE, SIZE, 0, 0];
  const waiting = [...MIDDLE];
  for (let point = waiting.pop(); point !== undefined; point = waiting.pop()) {
    if (contrast[point]! < threshold) continue;
    contrast[point] = 0;
    const x = point % SIZE;
    const y = (point - x) / SIZE;
    left = Math.min(left, x);
    right = Math.max(right, x + 1);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + 1);
    waiting.push(point - 1, point + 1, point - SIZE, point + SIZE);
  }
  const bounds = { left, top, width: right - left, height: bottom - top };
  return Math.max(bounds.width, bounds.height) > 2 ? bounds : undefined;
}

/** Clears the outermost points, and any line near a side that runs the length of it. */
function eraseRim(contrast: Float32Array, threshold: number): void {
  const markedShare = (line: number[]): number => {
    let marked = 0;
    for (const point of line) if (contrast[point]! >= threshold * 0.8) marked++;
    return marked / SIZE;
  };
  const rims = SIDES.map((lines) => {
    const shares = lines.map(markedShare);
    // The bar of a wide digit is long too, but has ground between it and the side.
    const isRim = (share: number, depth: number): boolean =>
      share >= 0.8 && (depth < 2 || shares[depth - 1]! >= 0.7);
    return lines.slice(0, Math.max(0, shares.findLastIndex(isRim)) + 1);
  });
  for (const lines of rims) for (const line of lines) for (const point of line) contrast[point] = 0;
}

/** Samples the glyph afresh, so that a small one keeps its detail. */
function glyphIn(picture: Picture, cell: Box, bounds: Box, ground: Colour): Glyph {
  const [width, height] = [bounds.width / SIZE, bounds.height / SIZE];
  const [x, y] = [bounds.left / SIZE + width / 2, bounds.top / SIZE + height / 2];
  // A thin 1 is not stretched into a block.
  const across = Math.max(width, 0.6 * height) + 0.5 / SIZE;
  const down = Math.max(height, 0.6 * width) + 0.5 / SIZE;
  const box = {
    left: cell.left + (x - across / 2) * cell.width,
    top: cell.top + (y - down / 2) * cell.height,
    width: across * cell.width,
    height: down * cell.height,
  };
  const colours = resample(picture, box, SHAPE);
  const shape = contrasts(colours, ground);
  let peak = 1;
  for (const contrast of shape) peak = Math.max(peak, contrast);
  for (let at = 0; at < shape.length; at++)
    shape[at] = clamp((shape[at]! / peak - 0.2) / 0.65, 0, 1);
  const offCentre = Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5));
  return { shape, ...inkOf(colours, shape, ground), width, height, offCentre };
}

/** Blends of one ink with the ground all differ from it in one direction, so their lengths add. */
function inkOf(
  colours: Float32Array,
  shape: Float32Array,
  ground: Colour,
): Pick<Glyph, 'ink' | 'motley'> {
  let [red, green, blue, lengths, total] = [0, 0, 0, 0, 1e-6];
  for (let point = 0; point < shape.length; point++) {
    const weight = shape[point]!;
    if (weight === 0) continue;
    const r = colours[point * 3]! - ground[0];
    const g = colours[point * 3 + 1]! - ground[1];
    const b = colours[point * 3 + 2]! - ground[2];
    red += weight * r;
    green += weight * g;
    blue += weight * b;
    lengths += weight * Math.sqrt(r * r + g * g + b * b);
    total += weight;
  }
  const ink: Colour = [
    ground[0] + red / total,
    ground[1] + green / total,
    ground[2] + blue / total,
  ];
  const straightness = Math.hypot(red, green, blue) / (lengths + 1e-6);
  return { ink, motley: clamp(2 * Math.sqrt(Math.max(0, 1 - straightness)), 0, 1) };
}
