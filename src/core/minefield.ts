import { sizeOf, type BoardSize } from './board-size.ts';
import { area, forEachNeighbour, type Cell } from './grid.ts';
import { adjacentMines, type Layout } from './layout.ts';
import { cellsOpenedBy, type Move } from './move.ts';
import { isOpenable, Tile, type Position } from './position.ts';
import type { WinRule } from './record.ts';

interface Mines {
  readonly isMine: Uint8Array;
  readonly numbers: Uint8Array;
}

/** What one move changed, and what it takes to change it back. */
interface Step {
  readonly cells: Cell[];
  readonly tilesBefore: Tile[];
  readonly openedBefore: number;
  readonly flagsBefore: number;
}

/** The rules of Minesweeper: the one place where moves meet the mines. It knows nothing of time. */
export class Minefield {
  readonly position: Position;
  questionMarks = false;

  readonly #tiles: Uint8Array;
  readonly #winRule: WinRule;
  readonly #steps: Step[] = [];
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

  /** A win stands, and so does the first open, since it is what makes the start safe. */
  get canUndo(): boolean {
    return this.#result !== 'won' && (this.#steps.at(-1)?.openedBefore ?? 0) > 0;
  }

  /** How many cells an undo would change. */
  get cellsToUndo(): number {
    return this.canUndo ? this.#steps.at(-1)!.cells.length : 0;
  }

  /** Plays a move in place, and returns the cells whose tile changed. */
  play(move: Move): readonly Cell[] {
    if (this.#result || move.cell === undefined) return [];
    const step: Step = {
      cells: [],
      tilesBefore: [],
      openedBefore: this.#opened,
      flagsBefore: this.#flags,
    };
    if (move.kind === 'mark') this.#mark(move.cell, step);
    else this.#open(cellsOpenedBy(this.position, move), step);
    if (step.cells.length === 0) return [];
    if (this.#mines) this.#settle(this.#mines, step);
    this.#steps.push(step);
    return step.cells;
  }

  /** Takes back the last move that changed anything, and returns the cells whose tile changed. */
  undo(): readonly Cell[] {
    const step = this.canUndo && this.#steps.pop();
    if (!step) return [];
    step.cells.forEach((cell, index) => (this.#tiles[cell] = step.tilesBefore[index]!));
    this.#opened = step.openedBefore;
    this.#flags = step.flagsBefore;
    this.#result = undefined;
    return step.cells;
  }

  #show(cell: Cell, tile: Tile, step: Step): void {
    step.cells.push(cell);
    step.tilesBefore.push(this.#tiles[cell]!);
    this.#tiles[cell] = tile;
  }

  #mark(cell: Cell, step: Step): void {
    const tile = this.#tiles[cell]!;
    if (tile === Tile.hidden) {
      this.#show(cell, Tile.flag, step);
      this.#flags++;
    } else if (tile === Tile.flag) {
      this.#show(cell, this.questionMarks ? Tile.question : Tile.hidden, step);
      this.#flags--;
    } else if (tile === Tile.question) {
      this.#show(cell, Tile.hidden, step);
    }
  }

  #open(targets: readonly Cell[], step: Step): void {
    if (targets.length === 0) return;
    if (!this.#mines) throw new Error('A cell was opened before the mines were laid.');
    const { isMine, numbers } = this.#mines;
    const tiles = this.#tiles;

    const reveal = (cell: Cell): void => {
      if (!isOpenable(tiles[cell]!)) return;
      this.#show(cell, isMine[cell] ? Tile.exploded : numbers[cell]!, step);
      if (isMine[cell]) this.#result = 'lost';
      else this.#opened++;
    };
    targets.forEach(reveal);
    // The list of changes doubles as the flood's queue: the loop also visits what it appends.
    for (const cell of step.cells) {
      if (tiles[cell] === 0) forEachNeighbour(this.position, cell, reveal);
    }
  }

  /** If the last move decided the game, puts the mines into what is visible. */
  #settle({ isMine }: Mines, step: Step): void {
    if (!this.#result && this.#isWon(isMine)) {
      this.#result = 'won';
      this.#flags = this.position.mines;
    }
    if (!this.#result) return;
    const unflaggedMine = this.#result === 'won' ? Tile.flag : Tile.mine;
    for (let cell = 0; cell < isMine.length; cell++) {
      const tile = this.#tiles[cell]!;
      if (isMine[cell] ? isOpenable(tile) : tile === Tile.flag) {
        this.#show(cell, isMine[cell] ? unflaggedMine : Tile.wrongFlag, step);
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
