import type { Knowledge, PaddedCell } from '../solver/knowledge.ts';

/** Where a cell in doubt lies. The sum over a cell's neighbours counts both kinds at once. */
export const Zone = { settled: 0, frontier: 1, interior: 16 } as const;

/** An interior cell with more interior neighbours than this is like any other. */
export const SHELTERED = 4;

/** The sum of the neighbours' zones, for `interiorIn` and `frontierIn` to take apart. */
export function zonesAround(
  { zones, knowledge }: { zones: Uint8Array; knowledge: Knowledge },
  padded: PaddedCell,
): number {
  const above = padded - knowledge.stride;
  const below = padded + knowledge.stride;
  const beside = zones[padded - 1]! + zones[padded + 1]!;
  const top = zones[above - 1]! + zones[above]! + zones[above + 1]!;
  return beside + top + zones[below - 1]! + zones[below]! + zones[below + 1]!;
}

export const interiorIn = (zones: number): number => zones >> 4;
export const frontierIn = (zones: number): number => zones & 15;
