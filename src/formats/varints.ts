// Whole numbers in as few bytes as they need: seven bits a byte, lowest first (LEB128).

import { InputError } from '../core/input-error.ts';
import { message } from '../messages/message.ts';

const MORE = 128;

export function packVarints(numbers: readonly number[]): Uint8Array {
  const bytes: number[] = [];
  for (let rest of numbers) {
    // Division, since shifts would cut a number to 32 bits.
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) bytes.push((rest % MORE) + MORE);
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

type Packed = 'log' | 'track';

export class VarintReader {
  readonly #bytes: Uint8Array;
  readonly #name: Packed;
  #offset = 0;

  constructor(bytes: Uint8Array, name: Packed) {
    this.#bytes = bytes;
    this.#name = name;
  }

  get done(): boolean {
    return this.#offset === this.#bytes.length;
  }

  next(): number {
    let value = 0;
    for (let scale = 1; !this.done && Number.isSafeInteger(scale); scale *= MORE) {
      const byte = this.#bytes[this.#offset++]!;
      value += (byte % MORE) * scale;
      if (byte < MORE) return value;
    }
    return this.fail();
  }

  /** The next `count` numbers, or without one, all the rest. */
  take(count?: number): number[] {
    const numbers: number[] = [];
    while (count === undefined ? !this.done : numbers.length < count) numbers.push(this.next());
    return numbers;
  }

  /** The next `count` bytes, as they are. */
  bytes(count: number): Uint8Array {
    if (count > this.#bytes.length - this.#offset) this.fail();
    return this.#bytes.subarray(this.#offset, (this.#offset += count));
  }

  fail(): never {
    throw new InputError(
      'file',
      this.#name,
      message('error.packed', { name: this.#name, byte: this.#offset }),
    );
  }
}

/** Ascending numbers as how many each one skips, which is little where they lie close. */
export function gapsBetween(ascending: readonly number[]): number[] {
  return ascending.map((number, index) => number - (ascending[index - 1] ?? -1) - 1);
}

export function afterGaps(gaps: readonly number[]): number[] {
  let last = -1;
  return gaps.map((gap) => (last += gap + 1));
}

/** Maps 0, -1, 1, -2… to 0, 1, 2, 3…, so that a small step either way is a small number. */
export function zigzag(value: number): number {
  return value < 0 ? -2 * value - 1 : 2 * value;
}

export function unzigzag(value: number): number {
  return value % 2 ? -(value + 1) / 2 : value / 2;
}
