// Apart from `random.ts`, so that a game with no seed need not load the hash.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** `state` is 128 bits that look random, as four signed words. */
export function drawsFrom(state: readonly number[]): (bound: number) => number {
  const generator = xoroshiro128plusFromState(state);
  return (bound) => uniformInt(generator, 0, bound - 1);
}
