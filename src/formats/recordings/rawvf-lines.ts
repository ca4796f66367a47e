import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { decodeText, encodingOf } from '../decode.ts';
import { cleanLine, type Line } from '../text.ts';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/**
 * Steps through the lines of a text file that are not blank. Unlike `linesOf`, it leaves the file
 * as bytes, so that most lines need no decoding and a name can be decoded in its own way.
 */
export class Lines {
  readonly bytes: Uint8Array;
  /** Where the next line starts. */
  offset = 0;
  /** Of the line last passed. */
  number = 1;
  #nextNumber = 1;

  constructor(file: Uint8Array) {
    // From here on, an ASCII character is one byte.
    this.bytes = encodingOf(file) === 'utf-8' ? file : utf8ToBytes(decodeText(file));
  }

  next(): (Line & { readonly bytes: Uint8Array }) | undefined {
    while (this.offset < this.bytes.length) {
      const start = this.offset;
      const end = this.skipFrom(start);
      if (end === start) continue;
      const bytes = this.bytes.subarray(start, end);
      const text = cleanLine(legacyHookDecode(bytes));
      if (text !== '') return { number: this.number, text, bytes };
    }
    return undefined;
  }

  /** The next line, which is not passed. */
  peek(): Line | undefined {
    const place = [this.offset, this.number, this.#nextNumber] as const;
    const line = this.next();
    [this.offset, this.number, this.#nextNumber] = place;
    return line;
  }

  /** Passes the next line, which the caller has read up to `offset`, and returns where it ends. */
  skipFrom(offset: number): number {
    const { bytes } = this;
    let end = offset;
    while (end < bytes.length && bytes[end] !== LINE_FEED && bytes[end] !== CARRIAGE_RETURN) end++;
    let at = end;
    while (bytes[at] === CARRIAGE_RETURN) at++;
    // Carriage returns before a line feed belong to it. Without one, each ends a line.
    const hasFeed = bytes[at] === LINE_FEED;
    this.offset = hasFeed ? at + 1 : at;
    this.number = this.#nextNumber;
    this.#nextNumber += hasFeed ? 1 : at - end;
    return end;
  }
}
