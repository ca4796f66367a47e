// Lists of numbers that grow as they are written. A plain array is far quicker to make, and nearly
// every list is short. A typed one takes half the memory or less, and leaves little behind as it grows.

export type Numbers = number[] | Int32Array | Float64Array;

const LONGEST_PLAIN = 1 << 14;
/** Memory that is never written costs nothing, whereas each copy does. */
const GROWTH = 4;

/** The list or a copy of it, in which any index below `length` may be written, in order. */
export function withRoom(
  list: Numbers,
  length: number,
  Typed: Int32ArrayConstructor | Float64ArrayConstructor,
): Numbers {
  if (length <= LONGEST_PLAIN || length <= list.length) return list;
  const longer = new Typed(length * GROWTH);
  longer.set(list);
  return longer;
}

/** A list of whole numbers that may be written in any order. */
export function wholeNumbers(length: number): Numbers {
  return length <= LONGEST_PLAIN ? new Array<number>(length) : new Int32Array(length);
}

/** A list of as many zeros as `list` has numbers in its first `length`. */
export function zerosLike(list: Numbers, length: number): Numbers {
  if (!Array.isArray(list)) return new Float64Array(length);
  // A copy is an array of doubles from the start, which a new array would have to become.
  const zeros = list.slice();
  for (let at = 0; at < length; at++) zeros[at] = 0;
  return zeros;
}
