import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from 0 to `bound - 1`, each equally likely. */
export type Random = (bound: number) => number;

/**
 * The same seed gives the same draws on every machine. The seed is hashed because the generator's
 * first draws from neighbouring states are nearly equal.
 */
export function seededRandom(seed: string): Random {
  const digest = new DataView(sha256(utf8ToBytes(seed)).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.getInt32(at)));
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** The seed of each board of a series, from 0, with which that board can be dealt again alone. */
export function nthSeed(seed: string, index: number): string {
  return index === 0 ? seed : `${seed}/${index + 1}`;
}
