// What each click of a game did: the one pass over the rules that the rest of the coach reads.

import { finalLayout, GameState, type Outcome } from '../core/game-state.ts';
import { forEachNeighbour, neighbours, type Cell } from '../core/grid.ts';
import { layoutFromCells, type Layout } from '../core/layout.ts';
import type { Move } from '../core/move.ts';
import { isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import { isMove, type GameRecord } from '../core/record.ts';
import { setupLength } from '../core/setup.ts';
import { surveyLayout } from '../core/survey.ts';
import { Tally } from '../core/tally.ts';

/** A move after any setup. */
export interface Click extends Move {
  /** Its place in the log. */
  readonly index: number;
  readonly timeMs: number;
  /** `unflag` also covers clearing a question mark. */
  readonly effect: 'nothing' | 'reveal' | 'flag' | 'unflag';
  /** The 3BV that it solved, and all that is solved after it. */
  readonly gained: number;
  readonly solved: number;
  /** For a chord that revealed something, the clicks that planted the flags around it. */
  readonly flags: readonly Click[];
  /** Whether it hit a mine. */
  readonly lost: boolean;
  readonly undone: boolean;
}

export interface Play {
  readonly clicks: readonly Click[];
  readonly outcome: Outcome;
  /** The clock and the solved 3BV where any setup ends. */
  readonly start: { readonly timeMs: number; readonly solved: number };
  /** The flags that stand at the end, and either won the game or could yet have served a chord. */
  readonly excused: ReadonlySet<Click>;
}

type Draft = { -readonly [Key in keyof Click]: Click[Key] };

export function tracePlay(record: GameRecord): Play {
  const layout = finalLayout(record) ?? layoutFromCells(record.header.size, []);
  const tally = new Tally(surveyLayout(layout));
  const game = new GameState({ ...record, log: [] });
  const { position } = game;
  const setup = setupLength(record);
  const clicks: Click[] = [];
  /** An undo can reach back into the setup, whose moves hold a place here but are no clicks. */
  const undoable: (Draft | undefined)[] = [];
  const lastFlagAt = new Map<Cell, Click>();
  let start = { timeMs: 0, solved: 0 };
  let solved = 0;

  for (const [index, entry] of record.log.entries()) {
    const changed = game.apply(entry);
    tally.add(entry, changed, game);
    const gained = tally.counts.solvedBbbv - solved;
    solved += gained;
    if (entry.kind === 'undo') Object.assign(undoable.pop() ?? {}, { undone: true });
    if (index < setup) start = { timeMs: entry.timeMs, solved };
    if (!isMove(entry)) continue;
    if (index < setup) {
      if (changed.length > 0) undoable.push(undefined);
      continue;
    }
    const { kind, cell, timeMs } = entry;
    const effect = changed.length > 0 ? effectOf(entry, position) : 'nothing';
    const flags: Click[] = [];
    const lost = game.outcome === 'lost';
    const click = { index, timeMs, kind, cell, effect, gained, solved, flags, lost, undone: false };
    if (effect === 'flag') lastFlagAt.set(cell!, click);
    if (effect === 'reveal' && kind === 'chord') {
      forEachNeighbour(position, cell!, (near) => {
        const flag = lastFlagAt.get(near);
        if (flag && isFlag(tileAt(position, near))) flags.push(flag);
      });
    }
    if (effect !== 'nothing') undoable.push(click);
    clicks.push(click);
  }

  const wonByFlags = game.outcome === 'won' && game.opened < position.tiles.length - position.mines;
  const excused = [...lastFlagAt].flatMap(([cell, flag]) => {
    if (tileAt(position, cell) !== Tile.flag) return [];
    if (game.outcome === 'won') return wonByFlags ? flag : [];
    return couldServe(layout, position, cell) ? flag : [];
  });
  return { clicks, outcome: game.outcome, start, excused: new Set(excused) };
}

function effectOf({ kind, cell }: Move, after: Position): Click['effect'] {
  if (kind !== 'mark') return 'reveal';
  return tileAt(after, cell!) === Tile.flag ? 'flag' : 'unflag';
}

function isFlag(tile: Tile): boolean {
  return tile === Tile.flag || tile === Tile.wrongFlag;
}

/** Whether a number beside a flag still has a safe cell to open. */
function couldServe(layout: Layout, position: Position, flag: Cell): boolean {
  const isSafe = (cell: Cell): boolean => !layout.isMine[cell];
  const isLeft = (cell: Cell): boolean => isSafe(cell) && !isOpen(tileAt(position, cell));
  return neighbours(layout, flag).some(
    (number) => isSafe(number) && neighbours(layout, number).some(isLeft),
  );
}
