import { sizeOf, type BoardSize } from './board-size.ts';
import { Changes } from './changes.ts';
import { area, neighbours, type Cell } from './grid.ts';
import { adjacentMines, type Layout } from './layout.ts';
import { afterMark, cellsOpenedBy, type Move } from './move.ts';
import { isOpen, isOpenable, Tile, type Position } from './position.ts';
import type { WinRule } from './record.ts';

interface Mines {
  readonly isMine: Uint8Array;
  readonly numbers: Uint8Array;
}

/** The rules of Minesweeper: the one place where moves meet the mines. It knows nothing of time. */
export class Minefield {
  readonly position: Position;
  questionMarks = false;

  readonly #tiles: Uint8Array;
  readonly #winRule: WinRule;
  readonly #changes = new Changes();
  /** For each move that can be undone, where its changes begin. */
  readonly #steps: number[] = [];
  /** The cells whose mines moved for a step, by where its changes begin. */
  readonly #movedAt = new Map<number, readonly Cell[]>();
  #mines: Mines | undefined;
  #result: 'won' | 'lost' | undefined;
  #opened = 0;
  #flags = 0;

  constructor(size: BoardSize, winRule: WinRule) {
    this.#tiles = new Uint8Array(area(size)).fill(Tile.hidden);
    this.#winRule = winRule;
    this.position = { ...sizeOf(size), tiles: this.#tiles };
  }

  get result(): 'won' | 'lost' | undefined {
    return this.#result;
  }

  /** How many safe cells are open. */
  get opened(): number {
    return this.#opened;
  }

  /** Mines less flags; negative when there are too many flags. */
  get minesLeft(): number {
    return this.position.mines - this.#flags;
  }

  /**
   * Must come before the first move that opens something. Marks may precede it. Returns a live view
   * of the mines, which changes if they move.
   */
  lay(layout: Layout): Layout {
    const isMine = layout.isMine.slice();
    this.#mines = { isMine, numbers: adjacentMines(layout) };
    return { ...layout, isMine };
  }

  /** Whether these cells can each gain or lose a mine, with no change to what has been shown. */
  canMove(cells: readonly Cell[]): boolean {
    const { isMine, numbers } = this.#mines!;
    const tiles = this.#tiles;
    const isCovered = (cell: Cell): boolean => tiles[cell]! >= Tile.hidden;
    const isUnchanged = (cell: Cell): boolean => isCovered(cell) || tiles[cell] === numbers[cell];
    const keepsCount = 2 * cells.filter((cell) => isMine[cell]).length === cells.length;
    if (!keepsCount || !cells.every(isCovered)) return false;
    this.#moveMines(cells);
    const fits = cells.every((cell) => neighbours(this.position, cell).every(isUnchanged));
    this.#moveMines(cells);
    return fits;
  }

  /** A win stands, and so does the first open, since it is what makes the start safe. */
  get canUndo(): boolean {
    return this.#result !== 'won' && this.#steps.length > 0;
  }

  /** How many cells an undo would change. */
  get cellsToUndo(): number {
    return this.canUndo ? this.#changes.length - this.#steps.at(-1)! : 0;
  }

  /**
   * Plays a move in place, and returns the cells whose tile changed.
   *
   * @param moved Cells that first gain or lose a mine. The move must then open something.
   */
  play(move: Move, moved?: readonly Cell[]): readonly Cell[] {
    if (this.#result || move.cell === undefined) return [];
    const start = this.#changes.length;
    const hadOpened = this.#opened > 0;
    const changed: Cell[] = [];
    this.#moveMines(moved);
    if (moved && hadOpened) this.#movedAt.set(start, moved);
    if (move.kind === 'mark') this.#mark(move.cell, changed);
    else this.#open(cellsOpenedBy(this.position, move), changed);
    if (changed.length === 0) return changed;
    if (this.#mines) this.#settle(this.#mines, changed);
    if (hadOpened) this.#steps.push(start);
    else this.#changes.truncate(0);
    return changed;
  }

  /** Takes back the last move that changed anything, and returns the cells whose tile changed. */
  undo(): readonly Cell[] {
    if (!this.canUndo) return [];
    const start = this.#steps.pop()!;
    const changed = this.#changes.cells(start);
    changed.forEach((cell) => this.#count(cell, -1));
    this.#changes.flip(this.#tiles, start);
    changed.forEach((cell) => this.#count(cell, 1));
    this.#changes.truncate(start);
    this.#moveMines(this.#movedAt.get(start));
    this.#movedAt.delete(start);
    this.#result = undefined;
    return changed;
  }

  /** Doing it twice puts them back. */
  #moveMines(cells?: readonly Cell[]): void {
    cells?.forEach((cell) => {
      const { isMine, numbers } = this.#mines!;
      const gain = isMine[cell] ? -1 : 1;
      isMine[cell]! += gain;
      for (const near of neighbours(this.position, cell)) numbers[near]! += gain;
    });
  }

  #show(cell: Cell, tile: Tile, changed: Cell[]): void {
    changed.push(cell);
    this.#changes.add(cell, this.#tiles[cell]!, tile);
    this.#count(cell, -1);
    this.#tiles[cell] = tile;
    this.#count(cell, 1);
  }

  /** Adds a cell's tile to the counts, or takes it off them. */
  #count(cell: Cell, sign: 1 | -1): void {
    const tile = this.#tiles[cell]!;
    if (isOpen(tile)) this.#opened += sign;
    else if (tile === Tile.flag || tile === Tile.wrongFlag) this.#flags += sign;
  }

  #mark(cell: Cell, changed: Cell[]): void {
    const tile = this.#tiles[cell]!;
    const marked = afterMark(tile, this.questionMarks);
    if (marked !== tile) this.#show(cell, marked, changed);
  }

  #open(targets: readonly Cell[], changed: Cell[]): void {
    if (targets.length === 0) return;
    if (!this.#mines) throw new Error('A cell was opened before the mines were laid.');
    const { isMine, numbers } = this.#mines;
    for (const cell of targets) {
      this.#show(cell, isMine[cell] ? Tile.exploded : numbers[cell]!, changed);
      if (isMine[cell]) this.#result = 'lost';
    }
    // The list of changes doubles as the flood's queue: the loop also visits what it appends.
    for (let next = 0; next < changed.length; next++) {
      const cell = changed[next]!;
      if (this.#tiles[cell] === 0) this.#openAround(cell, numbers, changed);
    }
  }

  /** It has loops of its own, since a call for each neighbour is most of a large opening's time. */
  #openAround(zero: Cell, numbers: Uint8Array, changed: Cell[]): void {
    const { width } = this.position;
    const tiles = this.#tiles;
    const x = zero % width;
    const left = x > 0 ? -1 : 0;
    const right = x < width - 1 ? 1 : 0;
    const last = zero + width < tiles.length ? zero + width : zero;
    for (let middle = zero >= width ? zero - width : zero; middle <= last; middle += width) {
      for (let cell = middle + left; cell <= middle + right; cell++) {
        if (isOpenable(tiles[cell]!)) this.#show(cell, numbers[cell]!, changed);
      }
    }
  }

  /** If the last move decided the game, puts the mines into what is visible. */
  #settle({ isMine }: Mines, changed: Cell[]): void {
    if (!this.#result && this.#isWon(isMine)) this.#result = 'won';
    if (!this.#result) return;
    const unflaggedMine = this.#result === 'won' ? Tile.flag : Tile.mine;
    for (let cell = 0; cell < isMine.length; cell++) {
      const tile = this.#tiles[cell]!;
      if (isMine[cell] ? isOpenable(tile) : tile === Tile.flag) {
        this.#show(cell, isMine[cell] ? unflaggedMine : Tile.wrongFlag, changed);
      }
    }
  }

  #isWon(isMine: Uint8Array): boolean {
    if (this.#opened === isMine.length - this.position.mines) return true;
    // Flags cannot win before the first open: a dealt game has no mines until then.
    if (this.#winRule !== 'flags' || this.#opened === 0 || this.minesLeft !== 0) return false;
    return this.#tiles.every((tile, cell) => tile !== Tile.flag || isMine[cell] === 1);
  }
}
