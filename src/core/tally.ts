import type { GameState } from './game-state.ts';
import type { Cell } from './grid.ts';
import { isOpen, Tile, tileAt } from './position.ts';
import { isMove, type Entry } from './record.ts';
import type { Survey } from './survey.ts';

/** What the player has done so far. An undo takes back solved 3BV, but no click. */
export interface Counts {
  readonly solvedBbbv: number;
  readonly leftClicks: number;
  readonly rightClicks: number;
  readonly chordClicks: number;
  /** Opens and chords that revealed something without losing, and first flags on true mines. */
  readonly effectiveClicks: number;
}

const CLICKS = { open: 'leftClicks', mark: 'rightClicks', chord: 'chordClicks' } as const;

/** Keeps the counts as a game is played, at a cost in step with the cells that change. */
export class Tally {
  readonly #survey: Survey;
  readonly #coveredZeros: number[];
  readonly #isOpen: Uint8Array;
  readonly #everFlagged: Uint8Array;
  readonly #counts = {
    solvedBbbv: 0,
    leftClicks: 0,
    rightClicks: 0,
    chordClicks: 0,
    effectiveClicks: 0,
  };

  constructor(survey: Survey) {
    this.#survey = survey;
    this.#coveredZeros = survey.openings.map(({ zeros }) => zeros.length);
    this.#isOpen = new Uint8Array(survey.numbers.length);
    this.#everFlagged = new Uint8Array(survey.numbers.length);
  }

  get counts(): Counts {
    return { ...this.#counts };
  }

  /** Counts an entry that `game` has just applied, and that changed the cells `changed`. */
  add(entry: Entry, changed: readonly Cell[], game: GameState): void {
    for (const cell of changed) this.#setOpen(cell, isOpen(tileAt(game.position, cell)));
    if (!isMove(entry)) return;
    this.#counts[CLICKS[entry.kind]]++;
    if (entry.cell === undefined || changed.length === 0) return;
    const effective =
      entry.kind === 'mark'
        ? this.#noteMark(entry.cell, tileAt(game.position, entry.cell))
        : game.outcome !== 'lost';
    if (effective) this.#counts.effectiveClicks++;
  }

  /** Returns whether this is the first flag on a true mine. */
  #noteMark(cell: Cell, tile: Tile): boolean {
    if (tile !== Tile.flag || this.#everFlagged[cell]) return false;
    this.#everFlagged[cell] = 1;
    return this.#survey.layout.isMine[cell] === 1;
  }

  #setOpen(cell: Cell, open: boolean): void {
    const step = Number(open) - this.#isOpen[cell]!;
    if (step === 0) return;
    this.#isOpen[cell] = Number(open);
    if (this.#survey.isIsland[cell]) this.#counts.solvedBbbv += step;
    const opening = this.#survey.openingAt[cell]!;
    if (opening === -1) return;
    const before = this.#coveredZeros[opening]!;
    this.#coveredZeros[opening] = before - step;
    if (before === 0 || before === step) this.#counts.solvedBbbv += step;
  }
}
