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
const SETS = 11;
/** Tiles are read this many at a time, so the last read may pass the end. */
const TILES_AT_ONCE = 8;

export class Bitboard {
  readonly grid: Grid;
  readonly wordsInRow: number;
  readonly tiles: Uint8Array;
  /** The given mines, and those around a number that has just as many covered neighbours. */
  readonly mines: CellBits;
  /** The other covered cells. */
  readonly unknown: CellBits;
  /** The numbers that touch an unknown cell, or that the mines around them do not satisfy. */
  readonly unfinished: CellBits;
  readonly #open: CellBits;
  readonly #covered: CellBits;
  // What `#findCounting` and `#findNear` found last.
  readonly #counting: CellBits;
  readonly #near: CellBits;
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
    this.#open = set(0);
    this.#covered = set(1);
    this.mines = set(2);
    this.unknown = set(3);
    this.unfinished = set(4);
    this.#ones = set(5);
    this.#twos = set(6);
    this.#fours = set(7);
    this.#eights = set(8);
    this.#counting = set(9);
    this.#near = set(10);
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
    this.#findObviousMines();
  }

  #findObviousMines(): void {
    const { mines, unknown, unfinished } = this;
    const covered = this.#covered;
    const counting = this.#counting;
    const near = this.#near;
    this.#findCounting(covered);
    this.#findNear(counting);
    for (let word = 0; word < mines.length; word++) {
      mines[word]! |= covered[word]! & near[word]!;
      unknown[word] = covered[word]! & ~mines[word]!;
    }
    this.#findCounting(mines);
    this.#findNear(unknown);
    for (let word = 0; word < unfinished.length; word++) {
      unfinished[word] = this.#open[word]! & (near[word]! | ~counting[word]!);
    }
  }

  /** Finds the cells that are in a set, or next to one that is. It slides down three rows at a time. */
  #findNear(set: CellBits): void {
    const { wordsInRow } = this;
    const end = this.rowStart(this.grid.height);
    for (let top = this.rowStart(0); top < this.rowStart(1); top++) {
      let above = 0;
      let own = widened(set, top);
      for (let word = top; word < end; word += wordsInRow) {
        const below = widened(set, word + wordsInRow);
        this.#near[word] = above | own | below;
        above = own;
        own = below;
      }
    }
  }

  /**
   * Finds the numbers that have just as many neighbours in a set of covered cells. Three cells of
   * a row are added up to two binary digits, and then three rows to four digits.
   */
  #findCounting(set: CellBits): void {
    const { wordsInRow } = this;
    const end = this.rowStart(this.grid.height);
    for (let top = this.rowStart(0); top < this.rowStart(1); top++) {
      let onesAbove = 0;
      let twosAbove = 0;
      let ones = parity(toLeft(set, top), set[top]!, toRight(set, top));
      let twos = majority(toLeft(set, top), set[top]!, toRight(set, top));
      for (let word = top; word < end; word += wordsInRow) {
        const below = word + wordsInRow;
        const left = toLeft(set, below);
        const right = toRight(set, below);
        const onesBelow = parity(left, set[below]!, right);
        const twosBelow = majority(left, set[below]!, right);

        const carriedTwos = majority(onesAbove, ones, onesBelow);
        const allTwos = parity(twosAbove, twos, twosBelow);
        const carriedFours = carriedTwos & allTwos;
        const allFours = majority(twosAbove, twos, twosBelow);
        const differs =
          (this.#ones[word]! ^ parity(onesAbove, ones, onesBelow)) |
          (this.#twos[word]! ^ carriedTwos ^ allTwos) |
          (this.#fours[word]! ^ carriedFours ^ allFours) |
          (this.#eights[word]! ^ (carriedFours & allFours));
        this.#counting[word] = this.#open[word]! & ~differs;

        onesAbove = ones;
        twosAbove = twos;
        ones = onesBelow;
        twos = twosBelow;
      }
    }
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
    this.#open[word] = onBoard & ~covered;
    this.#covered[word] = covered;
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
const toLeft = (set: CellBits, word: number): number => (set[word]! << 1) | (set[word - 1]! >>> 31);
const toRight = (set: CellBits, word: number): number =>
  (set[word]! >>> 1) | (set[word + 1]! << 31);
const widened = (set: CellBits, word: number): number =>
  toLeft(set, word) | set[word]! | toRight(set, word);
