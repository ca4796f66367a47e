import type { BoardSize } from '../core/board-size.ts';
import { area, type Cell } from '../core/grid.ts';
import { isOpen, Tile, type Position } from '../core/position.ts';
import { countGlances } from './budget.ts';
import { COLUMN, countOf, firstBit, maskOfColumns, opposite, ROW_BITS, type Mask } from './mask.ts';
import { Worklist } from './worklist.ts';

/** A cell's index on the board with a margin around it, where no neighbour needs a bounds check. */
export type PaddedCell = number;

export const Status = {
  outside: 0,
  unknown: 1,
  /** Proved safe, but still covered. */
  safe: 2,
  mine: 3,
  open: 4,
} as const;

/** Two numbers that share a cell can lie two rows apart. */
const MARGIN_ROWS = 2;
/** For reading a position, and the other passes over the board that go with it. */
const GLANCES_PER_CELL = 8;

/**
 * No layout fits. The fault lies near `clue`, or without one, in the mine count. It is no `Error`,
 * because looking ahead meets many, and a stack trace for each would take a twentieth of the time.
 */
export class Contradiction {
  readonly clue: PaddedCell | undefined;

  constructor(clue?: PaddedCell) {
    this.clue = clue;
  }
}

/**
 * What has been proved so far about a board. A clue is an open number, and its need is that number
 * less the proved mines around it. All arrays are indexed by padded cell.
 */
export class Knowledge {
  readonly size: BoardSize;
  /** The distance between a padded cell and the one below it. */
  readonly stride: number;
  readonly status: Uint8Array;
  readonly need: Int8Array;
  /** A clue's unknown neighbours. Empty for every other padded cell. */
  readonly unknownAround: Int32Array;
  /** Scratch space for one function at a time, which leaves it all zero again. */
  readonly marks: Int32Array;
  /** Clues that are new, or whose need or unknown neighbours have changed. */
  readonly changed: Worklist;
  /** Padded cells proved safe, for a caller that can open them. */
  readonly cleared: PaddedCell[] = [];
  unknownCells: number;
  /** The mines among the unknown cells. */
  minesLeft: number;

  /** Starts with every cell unknown. */
  constructor(size: BoardSize) {
    this.size = size;
    this.stride = size.width + 2;
    const paddedCells = this.stride * (size.height + 2 * MARGIN_ROWS) + 2;
    // One allocation, since each takes as long as reading a small board does.
    const memory = new ArrayBuffer(14 * paddedCells);
    this.unknownAround = new Int32Array(memory, 0, paddedCells);
    this.marks = new Int32Array(memory, 4 * paddedCells, paddedCells);
    this.changed = new Worklist(new Int32Array(memory, 8 * paddedCells, paddedCells));
    this.status = new Uint8Array(memory, 12 * paddedCells, paddedCells);
    this.need = new Int8Array(memory, 13 * paddedCells, paddedCells);
    countGlances(GLANCES_PER_CELL * paddedCells);
    this.unknownCells = area(size);
    this.minesLeft = size.mines;
  }

  /** Knows the open numbers and the given mines. Any other tile is a covered cell to it. */
  static of(position: Position): Knowledge {
    const knowledge = new Knowledge(position);
    const givenMines = knowledge.#readTiles(position.tiles);
    knowledge.#findUnknownNeighbours();
    for (const padded of givenMines) knowledge.settle(padded, true);
    return knowledge;
  }

  /** Knows nothing but the size. */
  static blank(size: BoardSize): Knowledge {
    const knowledge = new Knowledge(size);
    for (let row = 0; row < size.height; row++) {
      const start = knowledge.rowStart(row);
      knowledge.status.fill(Status.unknown, start, start + size.width);
    }
    return knowledge;
  }

  copy(): Knowledge {
    const copy = new Knowledge(this.size);
    copy.resetTo(this);
    for (const clue of this.clues()) copy.changed.add(clue);
    return copy;
  }

  /** Knows just what `other` does of the same board, with nothing listed as changed or cleared. */
  resetTo(other: Knowledge): void {
    this.status.set(other.status);
    this.need.set(other.need);
    this.unknownAround.set(other.unknownAround);
    this.unknownCells = other.unknownCells;
    this.minesLeft = other.minesLeft;
    this.#forgetChanges();
  }

  /** Has no clues, for a caller that will write every status anew. */
  forgetClues(): void {
    this.need.fill(0);
    this.unknownAround.fill(0);
    this.#forgetChanges();
  }

  rowStart(row: number): PaddedCell {
    return (row + MARGIN_ROWS) * this.stride + 2;
  }

  toPadded(cell: Cell): PaddedCell {
    const { width } = this.size;
    return this.rowStart(Math.floor(cell / width)) + (cell % width);
  }

  cellOf(padded: PaddedCell): Cell {
    const row = (((padded - 2) / this.stride) | 0) - MARGIN_ROWS;
    return row * this.size.width + padded - this.rowStart(row);
  }

  /** The padded cell that a bit of a mask around `centre` stands for. */
  neighbour(centre: PaddedCell, bit: number): PaddedCell {
    return (centre + Math.imul((bit >> 3) - 1, this.stride) + (bit & 7) - 1) | 0;
  }

  paddedIn(centre: PaddedCell, mask: Mask): PaddedCell[] {
    const paddedCells: PaddedCell[] = [];
    for (let rest = mask; rest; rest &= rest - 1)
      paddedCells.push(this.neighbour(centre, firstBit(rest)));
    return paddedCells;
  }

  unknownNeighbours(clue: PaddedCell): PaddedCell[] {
    return this.paddedIn(clue, this.unknownAround[clue]!);
  }

  /** The clues that touch an unknown cell. It has no branch, since each would be a toss-up. */
  cluesAround(padded: PaddedCell): Mask {
    const { stride } = this;
    const below = this.#cluesInRow(padded + stride) << (2 * ROW_BITS);
    return this.#cluesInRow(padded - stride) | (this.#cluesInRow(padded) << ROW_BITS) | below;
  }

  /** The proved mines around a padded cell that is not one. */
  minesAround(padded: PaddedCell): Mask {
    // Only the status `mine` has both its low bits set.
    const left = this.#columnAt(padded - 1);
    const middle = this.#columnAt(padded);
    const right = this.#columnAt(padded + 1);
    return maskOfColumns(left & (left >> 1), middle & (middle >> 1), right & (right >> 1));
  }

  /** The clues that still touch an unknown cell. */
  clues(): PaddedCell[] {
    const { unknownAround } = this;
    const clues: PaddedCell[] = [];
    for (let padded = 0; padded < unknownAround.length; padded++) {
      if (unknownAround[padded]) clues.push(padded);
    }
    return clues;
  }

  paddedWith(status: number): PaddedCell[] {
    const paddedCells: PaddedCell[] = [];
    for (let padded = 0; padded < this.status.length; padded++) {
      if (this.status[padded] === status) paddedCells.push(padded);
    }
    return paddedCells;
  }

  /** Records a proof. One about a padded cell that is settled already changes nothing. */
  settle(padded: PaddedCell, isMine: boolean): void {
    if (this.status[padded] !== Status.unknown) return;
    this.status[padded] = isMine ? Status.mine : Status.safe;
    this.unknownCells--;
    if (isMine) this.minesLeft--;
    else this.cleared.push(padded);
    for (let rest = this.cluesAround(padded); rest; rest &= rest - 1) {
      const bit = firstBit(rest);
      const clue = this.neighbour(padded, bit);
      this.unknownAround[clue]! ^= opposite(bit);
      if (isMine) this.need[clue]!--;
      this.changed.add(clue);
    }
  }

  settleAround(centre: PaddedCell, mask: Mask, isMine: boolean): void {
    for (let rest = mask; rest; rest &= rest - 1) {
      this.settle(this.neighbour(centre, firstBit(rest)), isMine);
    }
  }

  /** Takes in the number that a safe padded cell has shown. */
  open(padded: PaddedCell, number: number): void {
    this.status[padded] = Status.open;
    // Of the statuses, `unknown` and `mine` are odd, and the second bit tells them apart.
    const left = this.#columnAt(padded - 1);
    const middle = this.#columnAt(padded);
    const right = this.#columnAt(padded + 1);
    const odd = maskOfColumns(left, middle, right);
    const mines = odd & maskOfColumns(left >> 1, middle >> 1, right >> 1);
    const unknown = odd ^ mines;
    this.need[padded] = number - countOf(mines);
    this.unknownAround[padded] = unknown;
    if (unknown) this.changed.add(padded);
  }

  /**
   * Follows a change to the board itself, which has gained or lost a mine at `padded`. All that is
   * known stays true, though it may no longer be provable.
   */
  revise(padded: PaddedCell, isMine: boolean): void {
    if (this.status[padded] !== Status.unknown) {
      this.status[padded] = isMine ? Status.mine : Status.safe;
      this.unknownAround[padded] = this.need[padded] = 0;
      if (!isMine) this.cleared.push(padded);
      return;
    }
    const gain = isMine ? 1 : -1;
    this.minesLeft += gain;
    for (let rest = this.cluesAround(padded); rest; rest &= rest - 1) {
      const clue = this.neighbour(padded, firstBit(rest));
      this.need[clue]! += gain;
      this.changed.add(clue);
    }
  }

  #forgetChanges(): void {
    while (this.cleared.length > 0) this.cleared.pop();
    while (!this.changed.isEmpty) this.changed.take();
  }

  /** Which of a padded cell and those to either side are clues, as a row of a mask. */
  #cluesInRow(padded: PaddedCell): number {
    const masks = this.unknownAround;
    // A mask that is not empty is positive, so taking it from zero sets the sign bit.
    const left = (0 - masks[padded - 1]!) >>> 31;
    const middle = (0 - masks[padded]!) >>> 31;
    const right = (0 - masks[padded + 1]!) >>> 31;
    return left | (middle << 1) | (right << 2);
  }

  /** The statuses of a padded cell and those above and below it, each in its row of a mask. */
  #columnAt(padded: PaddedCell): number {
    const { status, stride } = this;
    const below = status[padded + stride]! << (2 * ROW_BITS);
    return status[padded - stride]! | (status[padded]! << ROW_BITS) | below;
  }

  /** Returns the given mines, which it leaves unknown. */
  #readTiles(tiles: Position['tiles']): PaddedCell[] {
    const { status, need } = this;
    const { width, height } = this.size;
    const givenMines: PaddedCell[] = [];
    let opened = 0;
    for (let row = 0, cell = 0; row < height; row++) {
      for (let padded = this.rowStart(row), end = padded + width; padded < end; padded++) {
        const tile = tiles[cell++]!;
        if (isOpen(tile)) {
          status[padded] = Status.open;
          need[padded] = tile;
          opened++;
        } else {
          status[padded] = Status.unknown;
          if (tile === Tile.givenMine) givenMines.push(padded);
        }
      }
    }
    this.unknownCells -= opened;
    return givenMines;
  }

  /** Slides a 3x3 window over the board, so that each padded cell costs three reads and not eight. */
  #findUnknownNeighbours(): void {
    const { status, need, unknownAround } = this;
    const end = this.rowStart(this.size.height) - 1;
    let window: Mask = 0;
    for (let padded = this.rowStart(0) - 1; padded < end; padded++) {
      // Nothing is settled yet, so `unknown` is the only odd status.
      const column = this.#columnAt(padded + 1);
      window = ((window >> 1) & 0x03_03_03) | ((column & COLUMN) << 2);
      if (status[padded] !== Status.open) continue;
      unknownAround[padded] = window;
      if (window || need[padded]) this.changed.add(padded);
    }
  }
}
