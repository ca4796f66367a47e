import type { BoardSize } from '../core/board-size.ts';
import { area, type Cell } from '../core/grid.ts';
import { isOpen, Tile, type Position } from '../core/position.ts';
import { firstBit, opposite, RING, ROW_BITS, type Mask } from './mask.ts';
import { Worklist } from './worklist.ts';

/** A cell's index on the board with a margin around it, where no neighbour needs a bounds check. */
export type Spot = number;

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

/**
 * No layout fits. The fault lies near `clue`, or without one, in the mine count. It is no `Error`,
 * because looking ahead meets many, and a stack trace for each would take a twentieth of the time.
 */
export class Contradiction {
  readonly clue: Spot | undefined;

  constructor(clue?: Spot) {
    this.clue = clue;
  }
}

/**
 * What has been proved so far about a board. A clue is an open number, and its need is that number
 * less the proved mines around it. All arrays are indexed by spot.
 */
export class Knowledge {
  readonly size: BoardSize;
  /** The distance between a spot and the one below it. */
  readonly stride: number;
  readonly status: Uint8Array;
  readonly need: Int8Array;
  /** A clue's unknown neighbours. Empty for every other spot. */
  readonly unknownAround: Int32Array;
  /** Scratch space for one function at a time, which leaves it all zero again. */
  readonly marks: Int32Array;
  /** Clues that are new, or whose need or unknown neighbours have changed. */
  readonly changed: Worklist;
  /** Spots proved safe, for a caller that can open them. */
  readonly cleared: Spot[] = [];
  unknownCells: number;
  /** The mines among the unknown cells. */
  minesLeft: number;

  /** Starts with every cell unknown. */
  constructor(size: BoardSize) {
    this.size = size;
    this.stride = size.width + 2;
    const spots = this.stride * (size.height + 2 * MARGIN_ROWS) + 2;
    // One allocation, since each takes as long as reading a small board does.
    const memory = new ArrayBuffer(14 * spots);
    this.unknownAround = new Int32Array(memory, 0, spots);
    this.marks = new Int32Array(memory, 4 * spots, spots);
    this.changed = new Worklist(new Int32Array(memory, 8 * spots, spots));
    this.status = new Uint8Array(memory, 12 * spots, spots);
    this.need = new Int8Array(memory, 13 * spots, spots);
    this.unknownCells = area(size);
    this.minesLeft = size.mines;
  }

  /** Knows the open numbers and the given mines. Any other tile is a covered cell to it. */
  static of(position: Position): Knowledge {
    const knowledge = new Knowledge(position);
    const givenMines = knowledge.#readTiles(position.tiles);
    knowledge.#findUnknownNeighbours();
    for (const spot of givenMines) knowledge.settle(spot, true);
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
    this.cleared.length = 0;
    while (!this.changed.isEmpty) this.changed.take();
  }

  rowStart(row: number): Spot {
    return (row + MARGIN_ROWS) * this.stride + 2;
  }

  spotOf(cell: Cell): Spot {
    const { width } = this.size;
    return this.rowStart(Math.floor(cell / width)) + (cell % width);
  }

  cellOf(spot: Spot): Cell {
    const row = Math.floor((spot - 2) / this.stride) - MARGIN_ROWS;
    return row * this.size.width + spot - this.rowStart(row);
  }

  /** The spot that a bit of a mask around `centre` stands for. */
  neighbour(centre: Spot, bit: number): Spot {
    return centre + ((bit >> 3) - 1) * this.stride + (bit & 7) - 1;
  }

  spotsIn(centre: Spot, mask: Mask): Spot[] {
    const spots: Spot[] = [];
    for (let rest = mask; rest; rest &= rest - 1)
      spots.push(this.neighbour(centre, firstBit(rest)));
    return spots;
  }

  unknownNeighbours(clue: Spot): Spot[] {
    return this.spotsIn(clue, this.unknownAround[clue]!);
  }

  /** The clues that still touch an unknown cell. */
  clues(): Spot[] {
    const { unknownAround } = this;
    const clues: Spot[] = [];
    for (let spot = 0; spot < unknownAround.length; spot++) {
      if (unknownAround[spot]) clues.push(spot);
    }
    return clues;
  }

  spotsWith(status: number): Spot[] {
    const spots: Spot[] = [];
    for (let spot = 0; spot < this.status.length; spot++) {
      if (this.status[spot] === status) spots.push(spot);
    }
    return spots;
  }

  /** Records a proof. One about a spot that is settled already changes nothing. */
  settle(spot: Spot, isMine: boolean): void {
    if (this.status[spot] !== Status.unknown) return;
    this.status[spot] = isMine ? Status.mine : Status.safe;
    this.unknownCells--;
    if (isMine) this.minesLeft--;
    else this.cleared.push(spot);
    for (let rest = RING; rest; rest &= rest - 1) {
      const bit = firstBit(rest);
      const clue = this.neighbour(spot, bit);
      if (!this.unknownAround[clue]) continue;
      this.unknownAround[clue] ^= opposite(bit);
      if (isMine) this.need[clue]!--;
      this.changed.add(clue);
    }
  }

  settleAround(centre: Spot, mask: Mask, isMine: boolean): void {
    for (let rest = mask; rest; rest &= rest - 1) {
      this.settle(this.neighbour(centre, firstBit(rest)), isMine);
    }
  }

  /** Takes in the number that a safe spot has shown. */
  open(spot: Spot, number: number): void {
    let need = number;
    let unknown: Mask = 0;
    for (let rest = RING; rest; rest &= rest - 1) {
      const status = this.status[this.neighbour(spot, firstBit(rest))];
      if (status === Status.unknown) unknown |= rest & -rest;
      else if (status === Status.mine) need--;
    }
    this.status[spot] = Status.open;
    this.need[spot] = need;
    this.unknownAround[spot] = unknown;
    if (unknown) this.changed.add(spot);
  }

  /**
   * Follows a change to the board itself, which has gained or lost a mine at `spot`. All that is
   * known stays true, though it may no longer be provable.
   */
  revise(spot: Spot, isMine: boolean): void {
    if (this.status[spot] !== Status.unknown) {
      this.status[spot] = isMine ? Status.mine : Status.safe;
      this.unknownAround[spot] = this.need[spot] = 0;
      if (!isMine) this.cleared.push(spot);
      return;
    }
    const gain = isMine ? 1 : -1;
    this.minesLeft += gain;
    for (const clue of this.spotsIn(spot, RING)) {
      if (!this.unknownAround[clue]) continue;
      this.need[clue]! += gain;
      this.changed.add(clue);
    }
  }

  /** Returns the given mines, which it leaves unknown. */
  #readTiles(tiles: Position['tiles']): Spot[] {
    const { status, need } = this;
    const { width, height } = this.size;
    const givenMines: Spot[] = [];
    let opened = 0;
    for (let row = 0, cell = 0; row < height; row++) {
      for (let spot = this.rowStart(row), end = spot + width; spot < end; spot++) {
        const tile = tiles[cell++]!;
        if (isOpen(tile)) {
          status[spot] = Status.open;
          need[spot] = tile;
          opened++;
        } else {
          status[spot] = Status.unknown;
          if (tile === Tile.givenMine) givenMines.push(spot);
        }
      }
    }
    this.unknownCells -= opened;
    return givenMines;
  }

  /** Slides a 3x3 window over the board, so that each spot costs three reads and not eight. */
  #findUnknownNeighbours(): void {
    const { status, need, unknownAround, stride } = this;
    const end = this.rowStart(this.size.height) - 1;
    let window: Mask = 0;
    for (let spot = this.rowStart(0) - 1; spot < end; spot++) {
      const ahead = spot + 1;
      // Nothing is settled yet, so `unknown` is the only odd status.
      const column =
        status[ahead - stride]! |
        (status[ahead]! << ROW_BITS) |
        (status[ahead + stride]! << (2 * ROW_BITS));
      window = ((window >> 1) & 0x03_03_03) | ((column & 0x01_01_01) << 2);
      if (status[spot] !== Status.open) continue;
      unknownAround[spot] = window;
      if (window || need[spot]) this.changed.add(spot);
    }
  }
}
