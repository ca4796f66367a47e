/** An open cell has `null` from the library, and `NaN` from the solver. */
export type Chances = ArrayLike<number | null>;

/** The longest chance with its comma, and the rest of the word in which it ends. */
const MOST_BYTES_A_CHANCE = 28;
const MOST_BYTES_A_CHARACTER = 3;
const WORD_BYTES = 4;
const NULL_WORD = Buffer.from('null').readUint32BE();
const COMMA = ','.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

/**
 * Answers that wait to be written. Spelling out a board's chances as a string, and encoding that,
 * takes several times as long as finding them, so they go straight into bytes.
 */
export class AnswerBuffer {
  #bytes = Buffer.alloc(0);
  #view = new DataView(this.#bytes.buffer);
  #length = 0;

  addText(text: string): void {
    this.#makeRoom(text.length * MOST_BYTES_A_CHARACTER);
    this.#length += this.#bytes.write(text, this.#length);
  }

  /** As JSON has them between the brackets. */
  addChances(chances: Chances): void {
    this.#makeRoom(chances.length * MOST_BYTES_A_CHANCE);
    const view = this.#view;
    let at = this.#length;
    // Most covered cells share one chance, which is copied from where it was last spelt out.
    const spelt = { chance: -1, from: 0, length: 0 };
    for (let cell = 0; cell < chances.length; cell++) {
      const chance = chances[cell] as number | null;
      if (chance === null || Number.isNaN(chance)) {
        view.setUint32(at, NULL_WORD);
        at += WORD_BYTES;
      } else if (chance === 0 || chance === 1) {
        view.setUint8(at++, ZERO + chance);
      } else if (chance === spelt.chance) {
        at += copy(view, spelt.from, at, spelt.length);
      } else {
        spelt.chance = chance;
        spelt.from = at;
        at += spelt.length = spell(view, at, String(chance));
      }
      view.setUint8(at++, COMMA);
    }
    this.#length = at - 1;
  }

  /** Empties the buffer. The bytes last until more are added. */
  take(): Uint8Array {
    const taken = this.#bytes.subarray(0, this.#length);
    this.#length = 0;
    return taken;
  }

  #makeRoom(bytes: number): void {
    const needed = this.#length + bytes;
    if (needed <= this.#bytes.length) return;
    const larger = Buffer.alloc(2 * needed);
    this.#bytes.copy(larger, 0, 0, this.#length);
    this.#bytes = larger;
    this.#view = new DataView(larger.buffer);
  }
}

function spell(view: DataView, at: number, digits: string): number {
  for (let index = 0; index < digits.length; index++) {
    view.setUint8(at + index, digits.charCodeAt(index));
  }
  return digits.length;
}

/** In whole words. What it writes past `length` is soon written over. */
function copy(view: DataView, from: number, to: number, length: number): number {
  for (let done = 0; done < length; done += WORD_BYTES) {
    view.setUint32(to + done, view.getUint32(from + done, true), true);
  }
  return length;
}
