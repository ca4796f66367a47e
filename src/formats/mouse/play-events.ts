// From buttons to moves, as the Windows programs do it. The moves then meet our own rules.

import type { Cell } from '../../core/grid.ts';
import { Minefield } from '../../core/minefield.ts';
import type { Move } from '../../core/move.ts';
import { isOpen, tileAt } from '../../core/position.ts';
import type { Entry } from '../../core/record.ts';
import { cellUnder, type EventKind, type MouseGame } from './events.ts';

export interface Played {
  /** With the times of the events, which may be negative or step back. */
  readonly log: readonly Entry[];
  /** The indices in `log` of the moves that revealed something. */
  readonly reveals: readonly number[];
  /** The index of the event that made the first of those. */
  readonly firstReveal: number | undefined;
  /** How many events count. Those after a win or a loss do not. */
  readonly eventCount: number;
  readonly over: boolean;
}

export function playEvents(game: MouseGame): Played {
  const { layout, events, cellSize, questionMarks = false, clickChords = false } = game;
  const field = new Minefield(layout, 'open');
  field.lay(layout);
  field.questionMarks = questionMarks;
  const buttons = new Buttons(clickChords);
  const log: Entry[] = questionMarks ? [{ kind: 'questions', on: true, timeMs: 0 }] : [];
  const reveals: number[] = [];
  let firstReveal: number | undefined;
  let eventCount = 0;

  for (const event of events) {
    eventCount++;
    const { kind, timeMs } = event;
    if (kind === 'mv') continue;
    if (kind === 'mt') {
      field.questionMarks = !field.questionMarks;
      log.push({ kind: 'questions', on: field.questionMarks, timeMs });
      continue;
    }
    const cell = cellUnder(layout, event, cellSize);
    const move = buttons.moveFor(
      kind,
      cell,
      cell !== undefined && isOpen(tileAt(field.position, cell)),
    );
    if (!move) continue;
    if (field.play(move).length > 0 && move.kind !== 'mark') {
      firstReveal ??= eventCount - 1;
      reveals.push(log.length);
    }
    log.push({ kind: move.kind, cell: move.cell, timeMs });
    if (field.result) break;
  }
  return { log, reveals, firstReveal, eventCount, over: field.result !== undefined };
}

class Buttons {
  readonly #clickChords: boolean;
  #left = false;
  #right = false;
  #shift = false;
  /** False once the left button has served in a chord, so that its release opens nothing. */
  #armed = false;
  /** A right press with nothing to mark. It counts as a wasted click unless a chord follows. */
  #pending: Move | undefined;

  constructor(clickChords: boolean) {
    this.#clickChords = clickChords;
  }

  moveFor(kind: EventKind, cell: Cell | undefined, onOpenCell: boolean): Move | undefined {
    switch (kind) {
      case 'lc':
      case 'sc':
        this.#left = this.#armed = true;
        this.#shift ||= kind === 'sc';
        return undefined;
      case 'rc':
        this.#right = true;
        if (this.#left) return undefined;
        if (cell !== undefined && !onOpenCell) return { kind: 'mark', cell };
        this.#pending = { kind: 'mark', cell };
        return undefined;
      case 'lr':
        this.#left = false;
        if (this.#right || this.#shift) return this.#release({ kind: 'chord', cell });
        if (!this.#armed) return this.#release(undefined);
        return this.#release({ kind: this.#clickChords && onOpenCell ? 'chord' : 'open', cell });
      case 'rr':
        this.#right = false;
        return this.#release(this.#left ? { kind: 'chord', cell } : this.#pending);
      case 'mr':
        return { kind: 'chord', cell };
      case 'pf':
        return { kind: 'mark', cell };
      default:
        return undefined;
    }
  }

  #release(move: Move | undefined): Move | undefined {
    this.#armed = this.#shift = false;
    this.#pending = undefined;
    return move;
  }
}
