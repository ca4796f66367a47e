import { sizeOf, type BoardSize } from './board-size.ts';
import { area, forEachNeighbour, type Cell } from './grid.ts';
import { adjacentMines, type Layout } from './layout.ts';
import { cellsOpenedBy, type Move } from './move.ts';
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

  /** Must come before the first move that opens something. Marks may precede it. */
  lay(layout: Layout): void {
    this.#mines = { isMine: layout.isMine, numbers: adjacentMines(layout) };
  }

  /** Plays a move in place, and returns the cells whose tile changed. */
  play(move: Move): Cell[] {
    if (this.#result || move.cell === undefined) return [];
    const changed =
      move.kind === 'mark' ? this.#mark(move.cell) : this.#open(cellsOpenedBy(this.position, move));
    if (this.#mines && changed.length > 0) this.#settle(this.#mines, changed);
    return changed;
  }

  #mark(cell: Cell): Cell[] {
    const tile = this.#tiles[cell]!;
    if (isOpen(tile)) return [];
    if (tile === Tile.hidden) {
      this.#tiles[cell] = Tile.flag;
      this.#flags++;
    } else if (tile === Tile.flag) {
      this.#tiles[cell] = this.questionMarks ? Tile.question : Tile.hidden;
      this.#flags--;
    } else {
      this.#tiles[cell] = Tile.hidden;
    }
    return [cell];
  }

  #open(targets: readonly Cell[]): Cell[] {
    if (targets.length === 0) return [];
    if (!this.#mines) throw new Error('A cell was opened before the mines were laid.');
    const { isMine, numbers } = this.#mines;
    const tiles = this.#tiles;
    const changed: Cell[] = [];

    const reveal = (cell: Cell): void => {
      if (!isOpenable(tiles[cell]!)) return;
      changed.push(cell);
      if (isMine[cell]) {
        tiles[cell] = Tile.exploded;
        this.#result = 'lost';
      } else {
        tiles[cell] = numbers[cell]!;
        this.#opened++;
      }
    };
    targets.forEach(reveal);
    // The list of changes doubles as the flood's queue: the loop also visits what it appends.
    for (const cell of changed) {
      if (tiles[cell] === 0) forEachNeighbour(this.position, cell, reveal);
    }
    return changed;
  }

  /** If the last move decided the game, puts the mines into what is visible. */
  #settle({ isMine }: Mines, changed: Cell[]): void {
    if (!this.#result && this.#isWon(isMine)) {
      this.#result = 'won';
      this.#flags = this.position.mines;
    }
    if (!this.#result) return;
    const unflaggedMine = this.#result === 'won' ? Tile.flag : Tile.mine;
    for (let cell = 0; cell < isMine.length; cell++) {
      const tile = this.#tiles[cell]!;
      if (isMine[cell] ? isOpenable(tile) : tile === Tile.flag) {
        this.#tiles[cell] = isMine[cell] ? unflaggedMine : Tile.wrongFlag;
        changed.push(cell);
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
