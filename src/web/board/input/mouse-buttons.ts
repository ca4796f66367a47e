import type { Cell } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { isOpen, isOpenable, tileAt, type Position } from '../../../core/position.ts';
import { chordOr } from './controls.ts';

export type Button = 'left' | 'middle' | 'right';

/** What the pointer is over. */
export interface Target {
  readonly position: Position;
  readonly cell: Cell | undefined;
  /** Whether a plain click on a number chords. */
  readonly clickChords: boolean;
}

interface Press {
  readonly shift?: boolean;
  /** Whether the system counts this press as the second half of a double-click. */
  readonly double?: boolean;
}

/** Turns presses and releases into moves, by the rules that speed players' hands know. */
export class MouseButtons {
  readonly #held = new Set<Button>();
  #leftPress: Press = {};
  /** False once the left button has served in a chord, so that its release opens nothing. */
  #armed = false;
  /** A right press on an open cell. It counts as a wasted click unless a chord follows. */
  #pending: Move | undefined;
  /** The cell that the last click opened, which the rest of a double-click must not chord. */
  #justOpened: Cell | undefined;

  get held(): ReadonlySet<Button> {
    return this.#held;
  }

  press(button: Button, { position, cell }: Target, press: Press = {}): Move | undefined {
    this.#held.add(button);
    if (button === 'left') {
      this.#armed = true;
      this.#leftPress = press;
    }
    if (button !== 'right' || this.#held.has('left')) return undefined;
    const mark: Move = { kind: 'mark', cell };
    if (cell !== undefined && !isOpen(tileAt(position, cell))) return mark;
    this.#pending = mark;
    return undefined;
  }

  release(button: Button, target: Target): Move | undefined {
    if (!this.#held.has(button)) return undefined;
    const { position, cell } = target;
    const move = this.#moveOnRelease(button, target);
    const opens = move?.kind === 'open' && cell !== undefined && isOpenable(tileAt(position, cell));
    this.#justOpened = opens ? cell : undefined;
    this.#held.delete(button);
    this.#armed = false;
    this.#pending = undefined;
    return move;
  }

  /** The open or chord that a release would play. */
  preview(target: Target): Move | undefined {
    if (this.#held.has('middle')) return this.#moveOnRelease('middle', target);
    return this.#held.has('left') ? this.#moveOnRelease('left', target) : undefined;
  }

  #moveOnRelease(button: Button, target: Target): Move | undefined {
    const chord: Move = { kind: 'chord', cell: target.cell };
    if (button === 'middle') return chord;
    if (button === 'right') return this.#held.has('left') ? chord : this.#pending;
    if (this.#held.has('right')) return chord;
    if (!this.#armed) return undefined;
    return this.#leftPress.shift ? chord : this.#click(target);
  }

  #click({ position, cell, clickChords }: Target): Move {
    const mayChord = this.#leftPress.double ? cell !== this.#justOpened : clickChords;
    return mayChord ? chordOr('open', position, cell) : { kind: 'open', cell };
  }
}
