import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { sizeOf } from '../core/board-size.ts';
import { toBitmap, type Layout } from '../core/layout.ts';
import type { Entry, Header } from '../core/record.ts';
import { packLog } from './packed-log.ts';
import { packVarints } from './varints.ts';

interface Facts extends Pick<Header, 'origin' | 'date'> {
  /** The moves that revealed something. */
  readonly reveals: readonly Entry[];
  readonly endMs: number;
}

/**
 * A header for a game that comes without one. Its id is a hash of only what every format keeps, so
 * a game is recognised when it is imported again, even from a converted file.
 */
export function derivedHeader(layout: Layout, { reveals, endMs, origin, date }: Facts): Header {
  // EVF starts the clock at the first reveal, and so cannot keep that one time.
  const kept = reveals.map((entry, index) => (index === 0 ? { ...entry, timeMs: 0 } : entry));
  const digest = sha256
    .create()
    .update(packVarints([layout.width, layout.height, endMs]))
    .update(toBitmap(layout))
    .update(packLog(kept))
    .digest();
  const id = bytesToHex(digest.subarray(0, 16));
  return {
    id,
    size: sizeOf(layout),
    deal: 'unknown',
    winRule: 'open',
    origin,
    date,
    device: 'mouse',
  };
}
