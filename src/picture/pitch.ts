// Stage 1: the distances at which the picture's edges repeat.

import type { Point } from '../core/grid.ts';
import { edgeProfile, type EdgePair, type Edges } from './edges.ts';
import { range, type Box } from './pixels.ts';

const MIN_PITCH = 7;
const MAX_PITCH = 320;
/** How much wider than tall, or taller than wide, a cell may be. */
const MAX_OBLONG = 1.2;
/** Strips are measured apart, so that a small board is not drowned by what lies beside it. */
const STRIPS = 5;

/** Pitches are tried in steps of this ratio. */
const RATIO = 1.004;
const PITCHES = range(Math.log(MAX_PITCH / MIN_PITCH) / Math.log(RATIO)).map(
  (index) => MIN_PITCH * RATIO ** index,
);

/** The likeliest sizes of a cell within the box, best first. */
export function likelyPitches(edges: EdgePair, box: Box, count: number): Point[] {
  const across = pitchScores(edges[0], box);
  const down = pitchScores(edges[1], box);
  const reach = Math.round(Math.log(MAX_OBLONG) / Math.log(RATIO));
  const pairs: { pitch: Point; score: number }[] = [];
  const pair = (x: number, y: number, weight: number): void => {
    const [a, b] = [Math.max(0, across[x]!), Math.max(0, down[y]!)];
    const score = weight * (Math.sqrt(a * b) + (a + b) / 6);
    pairs.push({ pitch: [PITCHES[x]!, PITCHES[y]!], score });
  };
  const [acrossPeaks, downPeaks] = [peaks(across), peaks(down)];
  for (const x of acrossPeaks) {
    for (const y of downPeaks) {
      if (Math.abs(x - y) <= reach) pair(x, y, 1 / (1 + (4 * Math.abs(x - y)) / reach));
    }
  }
  // A board of few rows repeats clearly only one way.
  for (const peak of [...acrossPeaks, ...downPeaks]) pair(peak, peak, 0.9);

  const chosen: Point[] = [];
  for (const { pitch } of pairs.sort((a, b) => b.score - a.score)) {
    const isNew = chosen.every(([x, y]) => Math.hypot(x / pitch[0] - 1, y / pitch[1] - 1) > 0.04);
    if (isNew && chosen.length < count) chosen.push(pitch);
  }
  return chosen;
}

function peaks(scores: number[]): number[] {
  return range(scores.length)
    .filter((at) => scores[at]! > Math.max(0, scores[at - 1] ?? 0))
    .filter((at) => scores[at]! >= (scores[at + 1] ?? 0))
    .sort((a, b) => scores[b]! - scores[a]!)
    .slice(0, 16);
}

/** High where the edges match at each multiple of a pitch, and do not at its halves or thirds. */
function pitchScores(edges: Edges, box: Box): number[] {
  const likeness = selfLikeness(edges, box);
  const at = (lag: number): number => {
    const whole = Math.floor(lag);
    const part = lag - whole;
    return (likeness[whole] ?? 0) * (1 - part) + (likeness[whole + 1] ?? 0) * part;
  };
  return PITCHES.map((pitch) => {
    const multiples = (at(pitch) + at(2 * pitch) + at(3 * pitch) + at(4 * pitch)) / 4;
    const halves = (at(pitch / 2) + at(1.5 * pitch)) / 2;
    const thirds = (at(pitch / 3) + at(pitch / 1.5)) / 2;
    return Math.min(multiples, 2 * at(pitch)) - 0.6 * Math.max(0, halves, thirds);
  });
}

/** The autocorrelation of the edges, by lag in pixels, as a share of that at no lag. */
function selfLikeness(edges: Edges, box: Box): Float32Array {
  const likeness = new Float32Array(Math.min(edges.length, 2 * MAX_PITCH));
  for (const strip of range(STRIPS)) {
    const part =
      edges.axis === 0
        ? { ...box, top: box.top + (strip * box.height) / STRIPS, height: box.height / STRIPS }
        : { ...box, left: box.left + (strip * box.width) / STRIPS, width: box.width / STRIPS };
    const profile = sharpen(edgeProfile(edges, part), 8);
    for (let lag = 0; lag < likeness.length; lag++) {
      let total = 0;
      for (let at = lag; at < profile.length; at++) total += profile[at]! * profile[at - lag]!;
      likeness[lag]! += total;
    }
  }
  const whole = likeness[0] || 1;
  return likeness.map((value) => value / whole);
}

/** What stands out from the mean of its surroundings, blurred a little to forgive rounding. */
export function sharpen(profile: Float32Array, radius: number): Float32Array {
  const before = new Float64Array(profile.length + 1);
  profile.forEach((value, at) => (before[at + 1] = before[at]! + value));
  const mean = (at: number, reach: number): number => {
    const [start, end] = [Math.max(0, at - reach), Math.min(profile.length, at + reach + 1)];
    return (before[end]! - before[start]!) / (end - start);
  };
  return profile.map((value, at) => (value + 3 * mean(at, 1)) / 4 - mean(at, radius));
}
