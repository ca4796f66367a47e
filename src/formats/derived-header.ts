import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { sizeOf } from '../core/board-size.ts';
import { toBitmap, type Layout } from '../core/layout.ts';
import type { Entry, Header } from '../core/record.ts';
import { packLog } from './packed-log.ts';
import { packVarints } from './varints.ts';

/** All that every recording format keeps of the play. */
interface Play {
  /** The moves that revealed something. */
  readonly reveals: readonly Entry[];
  readonly endMs: number;
}

type Facts = Pick<Header, 'origin' | 'guesses' | 'date' | 'zoneless'> &
  Partial<Pick<Header, 'deal'>>;

/** A header for a game that comes without one. */
export function derivedHeader(layout: Layout, play: Play, facts: Facts): Header {
  const id = derivedId(layout, play);
  return { id, size: sizeOf(layout), deal: 'unknown', winRule: 'open', device: 'mouse', ...facts };
}

/** A hash, by which a game is recognised when it is imported again, even from a converted file. */
export function derivedId(layout: Layout, { reveals, endMs }: Play): string {
  // EVF starts the clock at the first reveal, and so cannot keep that one time.
  const kept = reveals.map((entry, index) => (index === 0 ? { ...entry, timeMs: 0 } : entry));
  const digest = sha256
    .create()
    .update(packVarints([layout.width, layout.height, endMs]))
    .update(toBitmap(layout))
    .update(packLog(kept))
    .digest();
  return bytesToHex(digest.subarray(0, 16));
}
