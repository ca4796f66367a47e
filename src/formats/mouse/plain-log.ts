// Other programs have no undo, no win by flags and, in some formats, no question marks. Nor do
// their files move mines. This rewrites a log without them, for the final layout, so that it leads to the same cells open at the same time.

import { finalTimeMs } from '../../core/full-metrics.ts';
import { GameState } from '../../core/game-state.ts';
import type { Cell } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import { Minefield } from '../../core/minefield.ts';
import { isOpen, Tile, tileAt } from '../../core/position.ts';
import { isMove, type Entry, type Recording } from '../../core/record.ts';
import { message, type Message, type MessageId } from '../../messages/message.ts';

export interface PlainLog {
  /** Only moves and, where they are allowed, changes to the question-mark option. */
  readonly log: readonly Entry[];
  readonly timeMs: number;
  /** The game that the recording leads to. */
  readonly game: GameState;
  readonly losses: readonly Message[];
}

export function plainLog(
  { record, elapsedMs }: Recording,
  layout: Layout,
  allowQuestions: boolean,
): PlainLog {
  const game = new GameState({ ...record, log: [] });
  const leftOut = new Set<MessageId>();
  let log: Entry[] = [];
  /** For each move that an undo could take back, its index in `log`. */
  const undoable: number[] = [];

  for (const recorded of record.log) {
    const { moved, ...entry } = recorded;
    if (moved) leftOut.add('guesses.loss');
    const clearsQuestion = marksQuestion(entry, game);
    const changed = game.apply(recorded).length > 0;
    if (isMove(entry)) {
      if (changed) undoable.push(log.length);
      // With no question marks the cell is blank already, so the click has to land elsewhere.
      log.push(clearsQuestion && !allowQuestions ? { kind: 'mark', timeMs: entry.timeMs } : entry);
      if (marksQuestion(entry, game) && !allowQuestions) leftOut.add('loss.questions');
    } else if (entry.kind === 'questions') {
      if (allowQuestions) log.push(entry);
    } else {
      // The clicks wasted since go too, as they might do something on the board before the move.
      if (entry.kind === 'undo') dropMovesFrom(log, undoable.pop()!);
      leftOut.add(LOSSES[entry.kind]);
    }
  }

  const losses = Array.from(leftOut, (id) => message(id));
  const timeMs = finalTimeMs(game, elapsedMs);
  if (game.outcome === 'won' && record.header.winRule === 'flags') {
    const clicks = cellsToFinish(layout, log);
    log = log.concat(clicks.map((cell) => ({ kind: 'open', cell, timeMs })));
    if (clicks.length > 0) losses.push(message('loss.win-by-flags', { clicks: clicks.length }));
  }
  return { log, timeMs, game, losses };
}

const LOSSES = {
  pause: 'loss.pauses',
  resume: 'loss.pauses',
  aid: 'loss.aids',
  undo: 'loss.undos',
  abandon: 'loss.abandoned',
  setup: 'loss.setup',
} as const;

/** Whether an entry marks a cell that shows a question mark now. */
function marksQuestion(entry: Entry, game: GameState): boolean {
  if (entry.kind !== 'mark' || entry.cell === undefined) return false;
  return game.position.tiles[entry.cell] === Tile.question;
}

function dropMovesFrom(log: Entry[], index: number): void {
  const option = log.splice(index).findLast((entry) => !isMove(entry));
  if (option) log.push(option);
}

/** The clicks that open the safe cells which a log leaves covered. */
function cellsToFinish(layout: Layout, log: readonly Entry[]): Cell[] {
  const field = new Minefield(layout, 'open');
  field.lay(layout);
  for (const entry of log) {
    if (isMove(entry)) field.play(entry);
    else if (entry.kind === 'questions') field.questionMarks = entry.on;
  }
  const cells: Cell[] = [];
  layout.isMine.forEach((mine, cell) => {
    if (mine || isOpen(tileAt(field.position, cell))) return;
    field.play({ kind: 'open', cell });
    cells.push(cell);
  });
  return cells;
}
