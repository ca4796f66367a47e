// Stage 2: a mesh without end, laid exactly over the lines between the cells.

import type { Point } from '../core/grid.ts';
import { curveProfiles, edgeProfile, lineProfile, type EdgePair, type Edges } from './edges.ts';
import { sharpen } from './pitch.ts';
import type { Axis, Box } from './pixels.ts';
import type { Lattice } from './reading.ts';

export type Mesh = Pick<Lattice, 'origin' | 'pitch'>;

/** What places a mesh: the lines between cells, or, in looks that have none, the glyphs in them. */
export type Guide = 'lines' | 'glyphs';

/** The mesh of about this pitch that best fits the edges in the box. */
export function fitMesh(edges: EdgePair, box: Box, rough: Point, guide: Guide): Mesh {
  const across = exactPitch(edges[0], box, rough[0], box.width);
  const down = exactPitch(edges[1], box, rough[1], box.height);
  const pitch: Point = [across, down];
  const curves = guide === 'glyphs' && curveProfiles(edges, box);
  const border = (axis: Axis): number =>
    curves
      ? phase(curves[axis], pitch[axis]) - pitch[axis] / 2
      : phase(lineProfile(edges[axis], box, pitch[axis]), pitch[axis]);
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

/** Folded at the true pitch, the edges of every cell fall on each other, and their peaks add up. */
function exactPitch(edges: Edges, box: Box, rough: number, length: number): number {
  const profile = sharpen(edgeProfile(edges, box), Math.round(rough / 2));
  const bins = new Float32Array(Math.round(rough * 1.5) + 1);
  const count = bins.length - 1;
  const reach = 0.15 + rough * 0.015;
  let best = { pitch: rough, energy: 0 };
  for (let pitch = rough - reach; pitch <= rough + reach; pitch += (0.4 * rough) / length) {
    bins.fill(0);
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
    if (energy > best.energy) best = { pitch, energy };
  }
  return best.pitch;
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
