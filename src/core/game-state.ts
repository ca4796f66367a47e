import { message, type MessageId } from '../messages/message.ts';
import { sameSize } from './board-size.ts';
import { dealLayout } from './deal.ts';
import type { Grade } from './grade.ts';
import { area, type Cell } from './grid.ts';
import { InputError } from './input-error.ts';
import type { Layout } from './layout.ts';
import { Minefield } from './minefield.ts';
import { cellsOpenedBy, type Move } from './move.ts';
import type { Position } from './position.ts';
import type { Random } from './random.ts';
import { isMove, type Entry, type GameRecord, type Header, type RecordEntry } from './record.ts';

export const OUTCOMES = ['unfinished', 'won', 'lost', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What may be known of a game while it runs. It has no path to the mines, and changes nothing. */
export type GameView = Omit<
  GameState,
  'record' | 'layout' | 'cellsMoved' | 'apply' | 'begin' | 'layFound'
>;

/** In one game, which bounds the size of its log. Expert moves about 150 at a time. */
export const MOST_CELLS_MOVED = 5_000_000;

/** Where the mines are at the end of a record. Metrics and exports go by this. */
export function finalLayout(record: GameRecord): Layout | undefined {
  return record.log.some(({ moved }) => moved) ? new GameState(record).layout : record.layout;
}

/** A record, and the state that its log leads to. Live play and replay take the same path. */
export class GameState {
  #header: Header;
  #dealt: Layout | undefined;
  #layout: Layout | undefined;
  readonly #log: RecordEntry[] = [];
  readonly #field: Minefield;
  #firstOpen: Move | undefined;
  #flagged = false;
  #paused = false;
  #aided = false;
  #abandoned = false;
  #cellsUndone = 0;
  #cellsMoved = 0;

  /** Replays `record`. One that contradicts itself raises an `InputError`. */
  constructor({ header, layout, log }: GameRecord) {
    this.#header = header;
    this.#field = new Minefield(header.size, header.winRule);
    if (layout) this.#lay(layout);
    else if (header.origin !== 'dealt' || header.deal === 'unknown') {
      throw new InputError('layout', 'layout', message('error.layout.missing'));
    }
    for (const entry of log) this.apply(entry);
  }

  /** A live view: the log grows as the game goes on. */
  get record(): GameRecord {
    return { header: this.#header, layout: this.#dealt, log: this.#log };
  }

  /** A live view of where the mines are now, which a guess rule may change. */
  get layout(): Layout | undefined {
    return this.#layout;
  }

  /** How many cells have gained or lost a mine so far. */
  get cellsMoved(): number {
    return this.#cellsMoved;
  }

  get header(): Header {
    return this.#header;
  }

  get log(): readonly Entry[] {
    return this.#log;
  }

  /** Whether the mines are laid. */
  get dealt(): boolean {
    return this.#layout !== undefined;
  }

  /** A live view: the tiles change as the game goes on. */
  get position(): Position {
    return this.#field.position;
  }

  get outcome(): Outcome {
    return this.#field.result ?? (this.#abandoned ? 'abandoned' : 'unfinished');
  }

  get over(): boolean {
    return this.outcome !== 'unfinished';
  }

  /** Whether a cell has been opened. */
  get started(): boolean {
    return this.#firstOpen !== undefined;
  }

  /** Where to start this layout again: the marked start, or the first open unless it was a mine. */
  get safeStart(): Cell | undefined {
    const start = this.#header.start ?? this.#firstOpen?.cell;
    return start === undefined || this.#layout?.isMine[start] ? undefined : start;
  }

  get paused(): boolean {
    return this.#paused;
  }

  get ranked(): boolean {
    return this.#header.origin !== 'known' && !this.#aided;
  }

  /** A losing move can be undone too. */
  get canUndo(): boolean {
    return this.#field.canUndo && !this.#paused && !this.#abandoned;
  }

  /** How many cells an undo would change. */
  get cellsToUndo(): number {
    return this.#field.cellsToUndo;
  }

  /** How many cells all the undos so far have changed. */
  get cellsUndone(): number {
    return this.#cellsUndone;
  }

  /** Whether letting the layout out now would cost the game its rank. */
  get keepsSecret(): boolean {
    return this.ranked && !this.over && this.#layout !== undefined;
  }

  /** Whether the player ever planted a flag. */
  get flagged(): boolean {
    return this.#flagged;
  }

  /** Whether the first open was also the last move. */
  get decidedAtOnce(): boolean {
    return this.#field.result !== undefined && this.#firstOpen === this.#log.at(-1);
  }

  get questionMarks(): boolean {
    return this.#field.questionMarks;
  }

  get opened(): number {
    return this.#field.opened;
  }

  get minesLeft(): number {
    return this.#field.minesLeft;
  }

  /** The time of the last entry, which for a finished game is the deciding one. */
  get timeMs(): number {
    return this.#log.at(-1)?.timeMs ?? 0;
  }

  isFirstOpen(move: Move): move is Required<Move> {
    return !this.started && cellsOpenedBy(this.position, move).length > 0;
  }

  /** Whether a move must wait for `layFound`, since finding such a layout takes a search. */
  awaitsSearch(move: Move): move is Required<Move> {
    const { deal, bbbvRange } = this.#header;
    return (
      (deal === 'no-guess' || bbbvRange !== undefined) && !this.#layout && this.isFirstOpen(move)
    );
  }

  layFound(layout: Layout, grade?: Grade): void {
    if (grade) this.#header = { ...this.#header, grade };
    this.#lay(layout);
  }

  /** Readies the game for its first open at `cell`, and deals unless the layout is known. */
  begin(cell: Cell, random: Random, stamp: Pick<Header, 'date' | 'device'>): void {
    const { size, deal } = this.#header;
    this.#header = { ...this.#header, ...stamp };
    if (!this.#layout && deal !== 'unknown') this.#lay(dealLayout(size, deal, cell, random));
  }

  /** Appends an entry to the log, and returns the cells that it changed. */
  apply(entry: RecordEntry): readonly Cell[] {
    const fault = this.#faultIn(entry);
    if (fault) {
      const number = this.#log.length + 1;
      throw new InputError('move', `entry ${number}`, message(fault, { number }));
    }
    this.#log.push(entry);
    switch (entry.kind) {
      case 'open':
      case 'mark':
      case 'chord':
        return this.#play(entry, entry.moved);
      case 'pause':
      case 'resume':
        this.#paused = entry.kind === 'pause';
        break;
      case 'questions':
        this.#field.questionMarks = entry.on;
        break;
      case 'aid':
      case 'setup':
        this.#aided = true;
        break;
      case 'undo':
        this.#aided = true;
        this.#cellsUndone += this.cellsToUndo;
        return this.#field.undo();
      case 'abandon':
        this.#abandoned = true;
        break;
    }
    return [];
  }

  #play(move: Move, moved?: readonly Cell[]): readonly Cell[] {
    if (this.isFirstOpen(move)) this.#firstOpen = move;
    this.#cellsMoved += moved?.length ?? 0;
    const changed = this.#field.play(move, moved);
    this.#flagged ||= move.kind === 'mark' && changed.length > 0;
    return changed;
  }

  #lay(layout: Layout): void {
    if (!sameSize(layout, this.#header.size)) {
      throw new InputError('layout', 'layout', message('error.layout.size'));
    }
    this.#dealt = layout;
    this.#layout = this.#field.lay(layout);
  }

  #faultIn(entry: RecordEntry): MessageId | undefined {
    if (entry.kind === 'undo' && !this.canUndo) return 'error.entry.undo';
    if (entry.kind !== 'undo' && this.over) return 'error.entry.after-end';
    if (!Number.isSafeInteger(entry.timeMs)) return 'error.entry.time';
    if (entry.timeMs < this.timeMs) return 'error.entry.back-in-time';
    if (!isMove(entry)) return entry.moved && 'error.entry.moved';
    if (this.#paused) return 'error.entry.paused';
    const { cell = 0 } = entry;
    if (!Number.isInteger(cell) || cell < 0 || cell >= area(this.position))
      return 'error.entry.outside';
    if (!this.#layout && this.isFirstOpen(entry)) return 'error.entry.no-layout';
    if (entry.moved && !this.#allows(entry, entry.moved)) return 'error.entry.moved';
    return undefined;
  }

  /** Mines move only under a guess rule, into or out of a cell that is being opened. */
  #allows(move: Move, moved: readonly Cell[]): boolean {
    return (
      this.#header.guesses !== undefined &&
      this.#cellsMoved + moved.length <= MOST_CELLS_MOVED &&
      cellsOpenedBy(this.position, move).some((cell) => moved.includes(cell)) &&
      this.#field.canMove(moved)
    );
  }
}
