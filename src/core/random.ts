import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { drawsFrom } from './draws.ts';

/** Draws a whole number from 0 to `bound - 1`, each equally likely. */
export type Random = (bound: number) => number;

/**
 * The same seed gives the same draws on every machine. The seed is hashed because the generator's
 * first draws from neighbouring states are nearly equal.
 */
export function seededRandom(seed: string): Random {
  const digest = new DataView(sha256(utf8ToBytes(seed)).buffer);
  return drawsFrom([0, 4, 8, 12].map((at) => digest.getInt32(at)));
}

/** The seed of each board of a series, from 0, with which that board can be dealt again alone. */
export function nthSeed(seed: string, index: number): string {
  return index === 0 ? seed : `${seed}/${index + 1}`;
}
