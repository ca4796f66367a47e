// Reading and writing the binary formats, whose integers are all big-endian.

import { InputError } from '../core/input-error.ts';

/** A cursor that refuses to pass the end. `what` names the field being read, for the message. */
export class ByteReader {
  offset = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.offset >= this.#bytes.length;
  }

  u8(what: string): number {
    return this.#bytes[this.skip(1, what)]!;
  }

  u16(what: string): number {
    return this.uint(2, what);
  }

  i16(what: string): number {
    return signed(this.uint(2, what), 16);
  }

  uint(length: number, what: string): number {
    let value = 0;
    for (let at = this.skip(length, what); at < this.offset; at++) {
      value = value * 256 + this.#bytes[at]!;
    }
    return value;
  }

  /** A view and not a copy, so that a damaged length allocates nothing. */
  bytes(length: number, what: string): Uint8Array {
    return this.#bytes.subarray(this.skip(length, what), this.offset);
  }

  /** Text that follows a byte for its length. */
  counted(what: string): Uint8Array {
    return this.bytes(this.u8(what), what);
  }

  /** Text that ends in a zero byte. */
  terminated(what: string): Uint8Array {
    const end = this.#bytes.indexOf(0, this.offset);
    if (end < 0) throw this.fault(`${what} and a zero byte`, 'the file ends first');
    return this.bytes(end + 1 - this.offset, what).subarray(0, -1);
  }

  /** Returns the offset of what was skipped. */
  skip(length: number, what: string): number {
    const start = this.offset;
    if (start + length > this.#bytes.length) throw this.fault(what, 'the data ends first');
    this.offset += length;
    return start;
  }

  /** A reader that ends after the next `length` bytes. Its offsets are still the file's. */
  section(length: number, what: string): ByteReader {
    const start = this.skip(length, `${what} of ${length} bytes`);
    const section = new ByteReader(this.#bytes.subarray(0, this.offset));
    section.offset = start;
    return section;
  }

  /** Moves on to the first offset that `matches`. */
  find(what: string, matches: (offset: number) => boolean): void {
    for (let at = this.offset; at < this.#bytes.length; at++) {
      if (!matches(at)) continue;
      this.offset = at;
      return;
    }
    throw this.fault(what, 'the file ends first');
  }

  fault(expected: string, instead: string, at = this.offset): InputError {
    return new InputError(
      'file',
      `byte ${at}`,
      `Byte ${at}: expected ${expected}, but ${instead}.`,
    );
  }

  /** A fault in the value that was just read, which took `length` bytes. */
  unexpected(expected: string, value: number, length = 1): InputError {
    return this.fault(expected, `found ${value}`, this.offset - length);
  }
}

/** Reads the lowest `bits` of `value` as two's complement. */
export function signed(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}

/** Whether the bytes at `offset` spell an ASCII text. */
export function hasText(bytes: Uint8Array, offset: number, text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    if (bytes[offset + at] !== text.charCodeAt(at)) return false;
  }
  return true;
}

export class ByteWriter {
  readonly #bytes: number[] = [];

  u8(...values: readonly number[]): void {
    this.#bytes.push(...values);
  }

  /** A negative value is written as two's complement. */
  int(length: number, value: number): void {
    for (let place = length - 1; place >= 0; place--) {
      this.#bytes.push(Math.floor(value / 256 ** place) & 0xff);
    }
  }

  bytes(bytes: Uint8Array): void {
    for (const byte of bytes) this.#bytes.push(byte);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }
}
