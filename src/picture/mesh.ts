// Stage 2: a mesh without end, laid exactly over the lines between the cells.

import type { Point } from '../core/grid.ts';
import { curveProfiles, edgeProfile, lineProfile, type EdgePair } from './edges.ts';
import { sharpen } from './pitch.ts';
import { range, type Axis, type Box } from './pixels.ts';
import type { Lattice } from './reading.ts';

export type Mesh = Pick<Lattice, 'origin' | 'pitch'>;

const SQUARE_ENOUGH = 0.85;

/** What places a mesh: the lines between cells, or, in looks that have none, the glyphs in them. */
export type Guide = 'lines' | 'glyphs';

/** The mesh of about this pitch that best fits the edges in the box. */
export function fitMesh(edges: EdgePair, box: Box, rough: Point, guide: Guide): Mesh {
  const pitch = exactPitch(edges, box, rough);
  const curves = guide === 'glyphs' && curveProfiles(edges, box);
  const border = (axis: Axis): number =>
    curves
      ? phase(curves[axis], pitch[axis]) - pitch[axis] / 2
      : phase(peaksOf(lineProfile(edges[axis], box, pitch[axis]), pitch[axis]), pitch[axis]);
  return { origin: [border(0), border(1)], pitch };
}

export function boxOf({ origin, pitch }: Mesh, x: number, y: number, columns = 1, rows = 1): Box {
  return {
    left: origin[0] + x * pitch[0],
    top: origin[1] + y * pitch[1],
    width: columns * pitch[0],
    height: rows * pitch[1],
  };
}

/** Square, unless an oblong cell fits clearly better. */
function exactPitch(edges: EdgePair, box: Box, rough: Point): Point {
  const step = (0.4 * rough[0]) / Math.max(box.width, box.height);
  const near = (pitch: number): number[] => {
    const reach = 0.15 + pitch * 0.008;
    return range(Math.ceil((2 * reach) / step) + 1).map((index) => pitch - reach + index * step);
  };
  const isNearlySquare = Math.abs(rough[0] / rough[1] - 1) < 0.03;
  const [across, down] = edges.map((each) => {
    const pitches = near(isNearlySquare ? (rough[0] + rough[1]) / 2 : rough[each.axis]);
    const profile = sharpen(edgeProfile(each, box), Math.round(rough[0] / 2));
    const bins = Math.round(rough[0] * 1.5);
    // A wrong pitch can slide unlike parts of a board into step, so the rough one is favoured.
    const energies = pitches.map(
      (pitch, at) =>
        foldedEnergy(profile, pitch, bins) * (1 - (at / (pitches.length - 1) - 0.5) ** 2),
    );
    const most = Math.max(...energies);
    return {
      pitches,
      best: pitches[energies.indexOf(most)]!,
      shares: energies.map((energy) => energy / most),
    };
  }) as [PitchFit, PitchFit];
  if (isNearlySquare) {
    const together = across.shares.map((share, at) => (share + down.shares[at]!) / 2);
    const most = Math.max(...together);
    const pitch = across.pitches[together.indexOf(most)]!;
    if (most > SQUARE_ENOUGH) return [pitch, pitch];
  }
  return [across.best, down.best];
}

interface PitchFit {
  readonly pitches: number[];
  /** How well each fits, as a share of how well the best does. */
  readonly shares: number[];
  readonly best: number;
}

/** Folded at the true pitch, the edges of every cell fall on each other, and their peaks add up. */
function foldedEnergy(profile: Float32Array, pitch: number, count: number): number {
  const bins = new Float32Array(count);
  for (let at = 0; at < profile.length; at++) {
    if (profile[at] === 0) continue;
    const turns = at / pitch;
    const place = (turns - Math.floor(turns)) * count;
    const bin = Math.floor(place);
    bins[bin]! += profile[at]! * (1 - (place - bin));
    bins[(bin + 1) % count]! += profile[at]! * (place - bin);
  }
  let energy = 0;
  // Bins are finer than pixels, so each is taken with its neighbours.
  for (let bin = 0; bin < count; bin++) {
    energy += (bins[bin]! + 2 * bins[(bin + 1) % count]! + bins[(bin + 2) % count]!) ** 2;
  }
  return energy;
}

/** Without the broad swell that a gradient or a texture inside the cells adds. */
function peaksOf(profile: Float32Array, pitch: number): Float32Array {
  return sharpen(profile, Math.max(3, Math.round(pitch / 4))).map((value) => Math.max(0, value));
}

/** The circular mean of a profile. Bevels and gaps put several lines round each border. */
function phase(profile: Float32Array, pitch: number): number {
  const turn = (2 * Math.PI) / pitch;
  let [sine, cosine] = [0, 0];
  profile.forEach((weight, at) => {
    sine += weight * Math.sin(at * turn);
    cosine += weight * Math.cos(at * turn);
  });
  return Math.atan2(sine, cosine) / turn;
}
