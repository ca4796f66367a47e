// Reading and writing the binary formats, whose integers are all big-endian.

import type { InputError } from '../core/input-error.ts';
import { message, type MessageId } from '../messages/message.ts';
import { faultAtByte } from './faults.ts';

const ENDS_IN = {
  header: 'format.ends-in.header',
  mines: 'format.ends-in.mines',
  events: 'format.ends-in.events',
  trailer: 'format.ends-in.trailer',
} as const satisfies Record<string, MessageId>;

type Part = keyof typeof ENDS_IN;

/** A cursor that refuses to pass the end. */
export class ByteReader {
  offset = 0;
  /** The part of the file that is being read, to say where the data ends if it does. */
  part: Part = 'header';
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.offset >= this.#bytes.length;
  }

  u8(): number {
    return this.#bytes[this.skip(1)]!;
  }

  u16(): number {
    return this.uint(2);
  }

  i16(): number {
    return signed(this.uint(2), 16);
  }

  uint(length: number): number {
    let value = 0;
    for (let at = this.skip(length); at < this.offset; at++) {
      value = value * 256 + this.#bytes[at]!;
    }
    return value;
  }

  /** A view and not a copy, so that a damaged length allocates nothing. */
  bytes(length: number): Uint8Array {
    return this.#bytes.subarray(this.skip(length), this.offset);
  }

  /** Text that follows a byte for its length. */
  counted(): Uint8Array {
    return this.bytes(this.u8());
  }

  /** Text that ends in a zero byte. */
  terminated(): Uint8Array {
    const end = this.#bytes.indexOf(0, this.offset);
    if (end < 0) throw this.endsEarly();
    return this.bytes(end + 1 - this.offset).subarray(0, -1);
  }

  /** Returns the offset of what was skipped. */
  skip(length: number): number {
    const start = this.offset;
    if (start + length > this.#bytes.length) throw this.endsEarly();
    this.offset += length;
    return start;
  }

  /** A reader that ends after the next `length` bytes. Its offsets are still the file's. */
  section(length: number, part: Part): ByteReader {
    this.part = part;
    const start = this.skip(length);
    const section = new ByteReader(this.#bytes.subarray(0, this.offset));
    section.offset = start;
    section.part = part;
    return section;
  }

  /** Moves on to the first offset that `matches`. */
  find(matches: (offset: number) => boolean): void {
    for (let at = this.offset; at < this.#bytes.length; at++) {
      if (!matches(at)) continue;
      this.offset = at;
      return;
    }
    throw this.endsEarly();
  }

  endsEarly(): InputError {
    return faultAtByte(this.offset, message(ENDS_IN[this.part]));
  }

  /** A fault in the value that was just read, which took `length` bytes. */
  unexpected(fault: MessageId, found: number, length = 1): InputError {
    return faultAtByte(this.offset - length, message(fault, { found }));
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
