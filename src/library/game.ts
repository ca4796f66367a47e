import { checkedCellAt, pointOf, type Point } from '../core/grid.ts';
import { checkChoice } from '../core/input-error.ts';
import { Minefield } from '../core/minefield.ts';
import type { MoveKind } from '../core/move.ts';
import type { Position } from '../core/position.ts';
import { WIN_RULES, type WinRule } from '../core/record.ts';
import { checkLayout, type PlainLayout } from './layout.ts';

/** The optional rules of a `Game`. */
export interface GameOptions {
  /** With `flags`, flagging exactly the mines wins too. The default is `open`. */
  readonly winRule?: WinRule;
  /** Whether marking a flag turns it into a question mark. The default is false. */
  readonly questionMarks?: boolean;
}

/**
 * A game with no screen, by the same rules as the app. Each move returns the cells that it changed,
 * and none once the game is over. A cell off the board raises an `InputError`.
 */
export class Game {
  readonly #field: Minefield;

  /** @throws InputError if the layout contradicts itself or an option is not allowed. */
  constructor(layout: PlainLayout, { winRule = 'open', questionMarks = false }: GameOptions = {}) {
    const mines = checkLayout(layout);
    this.#field = new Minefield(mines, checkChoice('win rule', winRule, WIN_RULES));
    this.#field.lay(mines);
    this.#field.questionMarks = questionMarks;
  }

  /** What a player would see. It is a live view, which changes with each move. */
  get position(): Position {
    return this.#field.position;
  }

  /** `unfinished` until a move wins or loses. */
  get outcome(): 'unfinished' | 'won' | 'lost' {
    return this.#field.result ?? 'unfinished';
  }

  /** Mines less flags. */
  get minesLeft(): number {
    return this.#field.minesLeft;
  }

  /** Opens a covered cell that has no flag, flooding outward from a zero. */
  open(cell: Point): Point[] {
    return this.#play('open', cell);
  }

  /** Plants a flag on a covered cell, or takes it off. */
  mark(cell: Point): Point[] {
    return this.#play('mark', cell);
  }

  /** Opens the other neighbours of a number that has as many flags around it. */
  chord(cell: Point): Point[] {
    return this.#play('chord', cell);
  }

  #play(kind: MoveKind, point: Point): Point[] {
    const { position } = this;
    const changed = this.#field.play({ kind, cell: checkedCellAt(position, point) });
    return changed.map((cell) => pointOf(position, cell));
  }
}
