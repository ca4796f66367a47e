// The boards on which the rules and the controls are learnt. They are played as any game is.

import { layoutFromCells } from '../core/layout.ts';
import { Minefield } from '../core/minefield.ts';
import { cellsOpenedBy, type Move } from '../core/move.ts';
import { Tile, tileAt, type Position } from '../core/position.ts';
import { caption, type Caption } from '../explain/caption.ts';
import type { MessageId } from '../messages/message.ts';
import { whyNothing } from './scratch.ts';

/** `o` is open, `.` covered and `*` a mine. `F` is a mine with a flag, and `f` a safe cell with one. */
export type Drawing = readonly string[];

export interface Exercise {
  readonly drawing: Drawing;
  /** To open the cell marked `move`, flag every mine, clear the board, or clear it by chords alone. */
  readonly goal: 'start' | 'flag' | 'clear' | 'chord';
  readonly task: Caption;
  readonly praise: MessageId;
}

export interface Response {
  readonly outcome: 'done' | 'lost' | 'going' | 'refused';
  readonly remark: Caption;
}

export function setUp(drawing: Drawing): Minefield {
  const grid = { width: drawing[0]!.length, height: drawing.length };
  const layout = layoutFromCells(grid, cellsOf(drawing, '*F'));
  const field = new Minefield(layout, 'open');
  field.lay(layout);
  for (const cell of cellsOf(drawing, 'Ff')) field.play({ kind: 'mark', cell });
  for (const cell of cellsOf(drawing, 'o')) field.play({ kind: 'open', cell });
  return field;
}

/** Plays a move in place, unless it is beside the point, and says what came of it. */
export function respond(exercise: Exercise, field: Minefield, move: Move): Response {
  const refusal = objection(exercise, field.position, move);
  if (refusal) return { outcome: 'refused', remark: refusal };
  if (field.play(move).length === 0) {
    return { outcome: 'refused', remark: whyNothing(field.position, move.cell!) };
  }
  if (field.result === 'lost') return { outcome: 'lost', remark: caption('exercise.lost') };
  if (isDone(exercise, field)) return { outcome: 'done', remark: caption(exercise.praise) };
  // The task's marks are about the board as it was.
  const isAsSet = move.kind === 'mark' || exercise.task.marks.number === undefined;
  return { outcome: 'going', remark: isAsSet ? exercise.task : caption('exercise.goOn') };
}

function objection(
  { goal, task, drawing }: Exercise,
  position: Position,
  move: Move,
): Caption | undefined {
  const { kind, cell } = move;
  const opens = cellsOpenedBy(position, move).length > 0;
  if (goal === 'start' && !(opens && task.marks.move?.includes(cell!))) {
    return caption('exercise.startHere', undefined, task.marks);
  }
  if (goal === 'chord' && opens && kind === 'open') return caption('exercise.chordOnly');
  if (goal !== 'flag' || cell === undefined) return undefined;
  if (opens) return caption('exercise.flagOnly');
  const isMisplaced =
    tileAt(position, cell) === Tile.hidden && !cellsOf(drawing, '*F').includes(cell);
  return kind === 'mark' && isMisplaced
    ? caption('exercise.notAMine', undefined, { wrong: [cell] })
    : undefined;
}

function isDone({ goal }: Exercise, field: Minefield): boolean {
  if (goal === 'start') return true;
  return goal === 'flag' ? field.minesLeft === 0 : field.result === 'won';
}

function cellsOf(drawing: Drawing, symbols: string): number[] {
  return Array.from(drawing.join('')).flatMap((symbol, cell) =>
    symbols.includes(symbol) ? cell : [],
  );
}
