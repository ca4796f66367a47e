// A position as sets of cells with a bit for each, so that one operation serves 32 cells.

import { area, type Grid } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { bitsIn } from './mask.ts';

/**
 * A set of cells. Each row starts a new word and ends in a spare bit, and an empty row lies above
 * and below the board, so no neighbour needs a bounds check.
 */
export type CellBits = Int32Array;

export const WORD_BITS = 32;
const SETS = 9;
/** Tiles are read this many at a time, so the last read may pass the end. */
const TILES_AT_ONCE = 8;

export class Bitboard {
  readonly grid: Grid;
  readonly wordsInRow: number;
  readonly tiles: Uint8Array;
  readonly open: CellBits;
  readonly covered: CellBits;
  /** The given mines, and those that `findObviousMines` adds. */
  readonly mines: CellBits;
  /** The other covered cells, after `findObviousMines`. */
  readonly unknown: CellBits;
  /** The numbers that have just as many covered neighbours. */
  readonly #full: CellBits;
  // The binary digits of each tile.
  readonly #ones: CellBits;
  readonly #twos: CellBits;
  readonly #fours: CellBits;
  readonly #eights: CellBits;
  readonly #tileView: DataView;

  constructor({ width, height }: Grid) {
    this.grid = { width, height };
    this.wordsInRow = Math.floor(width / WORD_BITS) + 1;
    const words = this.wordsInRow * (height + 2) + 2;
    const memory = new ArrayBuffer(4 * SETS * words + area(this.grid) + TILES_AT_ONCE);
    const set = (index: number): CellBits => new Int32Array(memory, 4 * index * words, words);
    this.open = set(0);
    this.covered = set(1);
    this.mines = set(2);
    this.unknown = set(3);
    this.#full = set(4);
    this.#ones = set(5);
    this.#twos = set(6);
    this.#fours = set(7);
    this.#eights = set(8);
    this.tiles = new Uint8Array(memory, 4 * SETS * words);
    this.#tileView = new DataView(memory, 4 * SETS * words);
  }

  /** The word that holds a row's first cells. */
  rowStart(row: number): number {
    return (row + 1) * this.wordsInRow + 1;
  }

  /** Replaces all that it holds with a position of the same grid. */
  read(tiles: Position['tiles']): void {
    const { width, height } = this.grid;
    this.tiles.set(tiles);
    for (let row = 0; row < height; row++) {
      for (let x = 0, word = this.rowStart(row); x < width; x += WORD_BITS, word++) {
        this.#readWord(word, row * width + x, Math.min(width - x, WORD_BITS));
      }
    }
  }

  /** Adds the mines around each number that has just as many covered neighbours. */
  findObviousMines(): void {
    const { covered, mines, unknown } = this;
    const full = this.#full;
    const first = this.rowStart(0);
    const end = this.rowStart(this.grid.height);
    for (let word = first; word < end; word++) full[word] = this.numbersCounting(covered, word);
    for (let word = first; word < end; word++) {
      mines[word]! |= covered[word]! & this.touching(full, word);
      unknown[word] = covered[word]! & ~mines[word]!;
    }
  }

  /** The cells of a word that are in a set, or next to one of its cells. */
  touching(set: CellBits, word: number): number {
    const above = word - this.wordsInRow;
    const below = word + this.wordsInRow;
    const before = set[above - 1]! | set[word - 1]! | set[below - 1]!;
    const own = set[above]! | set[word]! | set[below]!;
    const after = set[above + 1]! | set[word + 1]! | set[below + 1]!;
    return toLeft(before, own) | own | toRight(own, after);
  }

  /** The open cells of a word whose number is how many neighbours they have in a covered set. */
  numbersCounting(set: CellBits, word: number): number {
    const above = word - this.wordsInRow;
    const below = word + this.wordsInRow;
    // Each column of three is added up to two binary digits, and then three columns side by side.
    const onesBefore = parity(set[above - 1]!, set[word - 1]!, set[below - 1]!);
    const twosBefore = majority(set[above - 1]!, set[word - 1]!, set[below - 1]!);
    const ones = parity(set[above]!, set[word]!, set[below]!);
    const twos = majority(set[above]!, set[word]!, set[below]!);
    const onesAfter = parity(set[above + 1]!, set[word + 1]!, set[below + 1]!);
    const twosAfter = majority(set[above + 1]!, set[word + 1]!, set[below + 1]!);
    const leftOnes = toLeft(onesBefore, ones);
    const leftTwos = toLeft(twosBefore, twos);
    const rightOnes = toRight(ones, onesAfter);
    const rightTwos = toRight(twos, twosAfter);

    const carriedTwos = majority(leftOnes, ones, rightOnes);
    const allTwos = parity(leftTwos, twos, rightTwos);
    const carriedFours = carriedTwos & allTwos;
    const allFours = majority(leftTwos, twos, rightTwos);
    const differs =
      (this.#ones[word]! ^ parity(leftOnes, ones, rightOnes)) |
      (this.#twos[word]! ^ carriedTwos ^ allTwos) |
      (this.#fours[word]! ^ carriedFours ^ allFours) |
      (this.#eights[word]! ^ (carriedFours & allFours));
    return this.open[word]! & ~differs;
  }

  #readWord(word: number, firstCell: number, cells: number): void {
    const view = this.#tileView;
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    for (let bit = 0; bit < cells; bit += TILES_AT_ONCE) {
      const at = firstCell + bit;
      const tiles = view.getInt32(at, true) | (view.getInt32(at + 4, true) << 4);
      ones |= lowestDigits(tiles) << bit;
      twos |= lowestDigits(tiles >> 1) << bit;
      fours |= lowestDigits(tiles >> 2) << bit;
      eights |= lowestDigits(tiles >> 3) << bit;
    }
    this.#ones[word] = ones;
    this.#twos[word] = twos;
    this.#fours[word] = fours;
    this.#eights[word] = eights;
    // A tile above 8 is covered, and 15 is a given mine.
    const onBoard = -1 >>> (WORD_BITS - cells);
    const covered = onBoard & eights & (ones | twos | fours);
    this.open[word] = onBoard & ~covered;
    this.covered[word] = covered;
    this.mines[word] = covered & ones & twos & fours;
  }
}

export function sizeOfSet(set: CellBits): number {
  let size = 0;
  for (let word = 0; word < set.length; word++) size += bitsIn(set[word]!);
  return size;
}

/**
 * The lowest binary digit of each of eight tiles, of which the first four lie in the low halves of
 * the bytes. One product moves them all into its top byte, in order.
 */
const lowestDigits = (tiles: number): number => Math.imul(tiles & 0x1111_1111, 0x0102_0408) >>> 24;

// The two binary digits of the sum of three bits.
const parity = (a: number, b: number, c: number): number => a ^ b ^ c;
const majority = (a: number, b: number, c: number): number => (a & b) | (c & (a | b));

// For each cell of a word, the bit of its neighbour on one side.
const toLeft = (before: number, own: number): number => (own << 1) | (before >>> 31);
const toRight = (own: number, after: number): number => (own >>> 1) | (after << 31);
