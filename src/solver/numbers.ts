// Lists of numbers that grow as they are written. A plain array is far quicker to make, and nearly
// every list is short. A typed one takes half the memory or less, and leaves little behind as it grows.

export type Numbers = number[] | Int32Array | Float64Array;

const LONGEST_PLAIN = 1 << 14;
/** Memory that is never written costs nothing, whereas each copy does. */
const GROWTH = 4;

/** The list or a copy of it, in which any index below `length` may be written, in order. */
export const withRoom = (
  list: Numbers,
  length: number,
  Typed: Int32ArrayConstructor | Float64ArrayConstructor,
): Numbers => {
  if (length <= LONGEST_PLAIN || length <= list.length) return list;
  const longer = new Typed(length * GROWTH);
  longer.set(list);
  return longer;
};

/** A list of whole numbers that may be written in any order. */
export function wholeNumbers(length: number): Numbers {
  return length <= LONGEST_PLAIN ? new Array<number>(length) : new Int32Array(length);
}

/** The same for any numbers. */
export function fractions(length: number): Numbers {
  return length <= LONGEST_PLAIN ? new Array<number>(length) : new Float64Array(length);
}
