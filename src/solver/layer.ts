const EMPTY = -1;
const GOLDEN_RATIO = 0x9e3779b1;
/** Looking through this many keys is quicker than making a table of them. */
const FEW = 12;

/**
 * A set of keys, each a few 32-bit words, numbered in the order of their arrival. It is a hash
 * table of its own because a `Map` would need a string for every key.
 */
export class Layer {
  words = 1;
  size = 0;
  /** The keys, followed by the draft of the next one. */
  #keys = new Int32Array(256);
  #table = new Int32Array(256);
  /** Zero while there is no table. */
  #tableBits = 0;

  /** Empties the set, to fill it again with about `expected` keys. */
  clear(words: number, expected: number): void {
    this.words = words;
    this.size = 0;
    this.#tableBits = 0;
    if (words > 1 || expected > FEW) this.#resize(34 - Math.clz32(expected));
  }

  /** Leaves only the key that is all zeros, to be read and not added to. */
  start(words: number): void {
    this.clear(words, 1);
    for (let word = 0; word < words; word++) this.draft(word, 0);
    this.size = 1;
  }

  word(index: number, word: number): number {
    return this.#keys[index * this.words + word]!;
  }

  /** Adds a key of one word unless the set has it, and returns its number. */
  add(key: number): number {
    const keys = this.#keys;
    keys[this.size] = key;
    if (this.#tableBits > 0) return this.commit();
    let index = 0;
    while (keys[index] !== key) index++;
    if (index === this.size && ++this.size > FEW) this.#resize(34 - Math.clz32(FEW));
    return index;
  }

  /** Writes one word of the next key, where keys have several. */
  draft(word: number, value: number): void {
    this.#keys[this.size * this.words + word] = value;
  }

  /** Adds the drafted key unless the set has it, and returns its number. */
  commit(): number {
    const place = this.#placeOf(this.size);
    const known = this.#table[place]!;
    if (known !== EMPTY) return known;
    this.#table[place] = this.size++;
    if (this.size * 2 >= 1 << this.#tableBits) this.#resize(this.#tableBits + 1);
    return this.size - 1;
  }

  /** Where the table has the key with this number, or else where it belongs. */
  #placeOf(index: number): number {
    let hash = 0;
    for (let word = 0; word < this.words; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ this.word(index, word), GOLDEN_RATIO);
    }
    const last = (1 << this.#tableBits) - 1;
    for (let place = hash >>> (32 - this.#tableBits); ; place = (place + 1) & last) {
      const known = this.#table[place]!;
      if (known === EMPTY || this.#areEqual(known, index)) return place;
    }
  }

  #areEqual(first: number, second: number): boolean {
    for (let word = 0; word < this.words; word++) {
      if (this.word(first, word) !== this.word(second, word)) return false;
    }
    return true;
  }

  #resize(tableBits: number): void {
    const places = 1 << tableBits;
    this.#tableBits = tableBits;
    if (this.#table.length < places) this.#table = new Int32Array(places);
    if (this.#keys.length < (places >> 1) * this.words) {
      const keys = new Int32Array((places >> 1) * this.words);
      keys.set(this.#keys);
      this.#keys = keys;
    }
    for (let place = 0; place < places; place++) this.#table[place] = EMPTY;
    for (let index = 0; index < this.size; index++) this.#table[this.#placeOf(index)] = index;
  }
}
