// These functions are constants, because each call of a declared one checks that it is still the same.

/**
 * A set of the cells around a centre, as the bits of a 3x3 block. Its rows lie eight bits apart, so
 * that one shift moves a mask to a nearby centre without one row running into the next.
 */
export type Mask = number;

export const ROW_BITS = 8;

/** All eight neighbours. */
export const RING: Mask = 0x07_05_07;

export const CENTRE: Mask = 1 << (ROW_BITS + 1);

/** The three cells on the left. */
export const COLUMN: Mask = 0x01_01_01;

const LAST_BIT = 2 * ROW_BITS + 2;

/** The index of the lowest bit. With `mask &= mask - 1`, it walks a mask without allocating. */
export const firstBit = (mask: Mask): number => 31 - Math.clz32(mask & -mask);

/** Where the centre lies as seen from its neighbour at `bit`. */
export const opposite = (bit: number): Mask => 1 << (LAST_BIT - bit);

/** Joins the left columns of three masks into one. */
export const maskOfColumns = (left: Mask, middle: Mask, right: Mask): Mask =>
  (left & COLUMN) | ((middle & COLUMN) << 1) | ((right & COLUMN) << 2);

export const countOf = (mask: Mask): number => {
  // Each row's three bits are added up in place, and then the rows.
  const rows = mask - ((mask >> 1) & 0x03_03_03) - ((mask >> 2) & 0x01_01_01);
  return (rows + (rows >> ROW_BITS) + (rows >> (2 * ROW_BITS))) & 15;
};

/** Like `countOf`, for any 32 bits. */
export const bitsIn = (word: number): number => {
  const pairs = word - ((word >> 1) & 0x5555_5555);
  const fours = (pairs & 0x3333_3333) + ((pairs >> 2) & 0x3333_3333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f_0f0f, 0x0101_0101) >> 24;
};

/** The cells of a mask, as seen from a centre that has the mask's own at `across`, `down`. */
export const moved = (mask: Mask, across: number, down: number): Mask => {
  const shift = down * ROW_BITS + across;
  return (shift >= 0 ? mask << shift : mask >> -shift) & RING;
};
