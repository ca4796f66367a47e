// Where the colour changes, seen along one axis at a time.

import { clamp, type Axis, type Box } from './pixels.ts';
import type { Picture } from './reading.ts';

/** For each pixel, how much it differs from the one before it along an axis. */
export interface Edges {
  readonly axis: Axis;
  readonly strength: Uint8Array;
  /** The picture's size along the axis, and the other way. */
  readonly length: number;
  readonly breadth: number;
  /** How far apart neighbours are in `strength`, along the axis and the other way. */
  readonly step: number;
  readonly sideStep: number;
}

export type EdgePair = readonly [across: Edges, down: Edges];

/** Square roots, so that a faint grid line counts for nearly as much as bold text. */
const SOFTENED = Uint8Array.from({ length: 256 }, (_, change) =>
  change < 2 ? 0 : 10 * Math.sqrt(Math.min(change, 100)),
);

export function findEdges(picture: Picture): EdgePair {
  const { width, height } = picture;
  const across = { length: width, breadth: height, step: 1, sideStep: width };
  const down = { length: height, breadth: width, step: width, sideStep: 1 };
  return [
    { axis: 0, strength: changes(picture, 1), ...across },
    { axis: 1, strength: changes(picture, width), ...down },
  ];
}

function changes({ width, height, data }: Picture, step: number): Uint8Array {
  const strength = new Uint8Array(width * height);
  for (let pixel = step; pixel < strength.length; pixel++) {
    const here = pixel * 4;
    const before = here - step * 4;
    const red = Math.abs(data[here]! - data[before]!);
    const green = Math.abs(data[here + 1]! - data[before + 1]!);
    const blue = Math.abs(data[here + 2]! - data[before + 2]!);
    strength[pixel] = SOFTENED[(red + 2 * green + blue) >> 2]!;
  }
  // The first pixel of a row was compared with the last of the row above.
  if (step === 1) for (let y = 0; y < height; y++) strength[y * width] = 0;
  return strength;
}

/** The whole pixels of a box that lie in the picture: along the axis, then the other way. */
function spans({ axis, length, breadth }: Edges, box: Box): [number, number, number, number] {
  const [start, size, sideStart, sideSize] =
    axis === 0
      ? [box.left, box.width, box.top, box.height]
      : [box.top, box.height, box.left, box.width];
  const within = (at: number, limit: number): number => clamp(Math.round(at), 0, limit);
  return [
    within(start, length),
    within(start + size, length),
    within(sideStart, breadth),
    within(sideStart + sideSize, breadth),
  ];
}

/** For each place along the axis, the sum of the edges there within the box. */
export function edgeProfile(edges: Edges, box: Box): Float32Array {
  const { strength, step, sideStep } = edges;
  const [start, end, sideStart, sideEnd] = spans(edges, box);
  const profile = new Float32Array(edges.length);
  for (let at = start; at < end; at++) {
    let total = 0;
    for (let side = sideStart; side < sideEnd; side += 2) {
      total += strength[at * step + side * sideStep]!;
    }
    profile[at] = total;
  }
  return profile;
}

/** Like `edgeProfile`, but only of edges too long and straight to be part of a glyph. */
export function lineProfile(edges: Edges, box: Box, pitch: number): Float32Array {
  const [start, end, sideStart, sideEnd] = spans(edges, box);
  // Out of step with the cells, so that it does not meet each at the same places.
  const stride = Math.max(2, 0.23 * pitch);
  const profile = new Float32Array(edges.length);
  for (let side = sideStart; side < sideEnd; side += stride) {
    for (let at = start; at < end; at++) {
      const line = lineAt(edges, at, Math.floor(side), 0.64 * pitch);
      profile[at]! += line * Math.sqrt(line);
    }
  }
  return profile;
}

/** For each column and each row, how much edge there runs neither straight across nor straight down. */
export function curveProfiles([across, down]: EdgePair, box: Box): [Float32Array, Float32Array] {
  const [left, right, top, bottom] = spans(across, box);
  const [columns, rows] = [new Float32Array(across.length), new Float32Array(down.length)];
  for (let y = top; y < bottom; y++) {
    for (let x = left, pixel = y * across.length + left; x < right; x++, pixel++) {
      const curve = Math.min(across.strength[pixel]!, down.strength[pixel]!) ** 2;
      columns[x]! += curve;
      rows[y]! += curve;
    }
  }
  return [columns, rows];
}

/** The weakest edge on a line of the given length, which crosses the axis at `at`. */
export function lineAt(edges: Edges, at: number, side: number, length: number): number {
  const { strength, step, sideStep, breadth } = edges;
  let weakest = strength[at * step + side * sideStep] ?? 0;
  for (let probe = -3; probe <= 3 && weakest > 0; probe++) {
    const beside = clamp(Math.round(side + (probe * length) / 6), 0, breadth - 1);
    weakest = Math.min(weakest, strength[at * step + beside * sideStep]!);
  }
  return weakest;
}
