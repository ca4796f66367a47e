import { forEachNeighbour, neighbours, type Cell } from '../../core/grid.ts';
import { adjacentMines, type Layout } from '../../core/layout.ts';
import { Minefield } from '../../core/minefield.ts';
import type { Move, MoveKind } from '../../core/move.ts';
import { isOpen, Tile, tileAt, type Position } from '../../core/position.ts';
import type { WinRule } from '../../core/record.ts';
import { marksToFlag } from './marks.ts';

/** Finishes one game by the real rules, and notes its moves. So no answer rests on the model alone. */
export class Walkthrough {
  readonly #layout: Layout;
  readonly #field: Minefield;
  readonly #moves: Required<Move>[] = [];

  /** Takes off the wrong flags, as every win must, and then opens `start`. */
  constructor(layout: Layout, position: Position, winRule: WinRule, start?: Cell) {
    this.#layout = layout;
    this.#field = fieldAt(layout, position, winRule);
    layout.isMine.forEach((isMine, cell) => {
      if (!isMine && tileAt(position, cell) === Tile.flag) this.#play('mark', cell);
    });
    if (start !== undefined) this.#play('open', start);
  }

  get position(): Position {
    return this.#field.position;
  }

  /** Wins by following each chain of these chords to its end, and then opening what is left. */
  winByChords(chords: readonly Cell[]): Required<Move>[] {
    const { isMine } = this.#layout;
    const isChord = new Uint8Array(isMine.length);
    for (const cell of chords) isChord[cell] = 1;
    const follow = (uncovered: readonly Cell[]): void => {
      // The latest first, which keeps the pointer near.
      const ready = uncovered.filter((cell) => isChord[cell]);
      while (ready.length > 0) {
        for (const cell of this.#chord(ready.pop()!)) if (isChord[cell]) ready.push(cell);
      }
    };
    const open = (cell: Cell): void => {
      if (this.#isLeft(cell)) follow(this.#play('open', cell));
    };
    follow(chords.filter((cell) => !this.#isLeft(cell)));
    adjacentMines(this.#layout).forEach((number, cell) => number === 0 && open(cell));
    chords.forEach(open);
    isMine.forEach((_, cell) => open(cell));
    return this.#checkedMoves();
  }

  /** Wins under the `flags` rule, which asks for one open cell too. */
  winByFlags(): Required<Move>[] {
    const { isMine } = this.#layout;
    if (this.#field.opened === 0) this.#play('open', isMine.indexOf(0));
    isMine.forEach((_, cell) => this.#flagIfMine(cell));
    return this.#checkedMoves();
  }

  #isLeft(cell: Cell): boolean {
    return !this.#layout.isMine[cell] && !isOpen(tileAt(this.position, cell));
  }

  #chord(cell: Cell): readonly Cell[] {
    const around = neighbours(this.#layout, cell);
    if (!around.some((near) => this.#isLeft(near))) return [];
    for (const near of around) this.#flagIfMine(near);
    return this.#play('chord', cell);
  }

  #flagIfMine(cell: Cell): void {
    if (!this.#layout.isMine[cell]) return;
    const marks = marksToFlag(tileAt(this.position, cell));
    for (let made = 0; made < marks; made++) this.#play('mark', cell);
  }

  #play(kind: MoveKind, cell: Cell): readonly Cell[] {
    const changed = this.#field.play({ kind, cell });
    if (changed.length > 0) this.#moves.push({ kind, cell });
    return changed;
  }

  #checkedMoves(): Required<Move>[] {
    if (this.#field.result !== 'won') throw new Error('The cheaper way did not win.');
    return this.#moves;
  }
}

/** A game that shows a position. */
function fieldAt(layout: Layout, { tiles }: Position, winRule: WinRule): Minefield {
  const field = new Minefield(layout, winRule);
  field.lay(layout);
  field.questionMarks = true;
  const show = (cell: Cell, tile: Tile): void => {
    for (let marks = 0; marks < 2 && tileAt(field.position, cell) !== tile; marks++) {
      field.play({ kind: 'mark', cell });
    }
  };
  // Flags hold back the floods, as they must have done in play if a zero has a covered neighbour.
  const dams: Cell[] = [];
  const opens: Cell[] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    const tile = tiles[cell]!;
    if (isOpen(tile)) opens.push(cell);
    else show(cell, tile);
    if (tile === 0)
      forEachNeighbour(layout, cell, (near) => isOpen(tiles[near]!) || dams.push(near));
  }
  for (const cell of dams) show(cell, Tile.flag);
  for (const cell of opens) field.play({ kind: 'open', cell });
  for (const cell of dams) show(cell, tiles[cell]!);
  return field;
}
