import type { ClubGame, MoveAnswer } from '../../club/answers.ts';
import { formatBoardSize } from '../../core/board-size.ts';
import type { Deal } from '../../core/deal.ts';
import type { GameView } from '../../core/game-state.ts';
import { pointOf, type Cell, type Point } from '../../core/grid.ts';
import { Tile } from '../../core/position.ts';
import type { Entry, GameRecord, Header, RecordEntry } from '../../core/record.ts';
import { cellsShowing } from '../../core/shown-position.ts';
import { rowsOf } from '../../formats/text.ts';
import { Referee } from '../../referee/referee.ts';
import type { GameRow, MoveRow } from '../database/tables.ts';
import { isShared, unpackLayout } from './game-rows.ts';

/** By tile. */
const SYMBOLS = '012345678HF?**F';

interface Turn {
  readonly entry: Entry;
  readonly answer: MoveAnswer;
}

/** A stored game in a referee's hands. All that its player is told is made here. */
export class LiveGame {
  /** As it was when the game was loaded, with this process's changes since. */
  readonly row: GameRow;
  readonly referee: Referee;
  /** The board without the mines and wrong flags that a loss on a shared board would show. */
  readonly #told: Uint8Array;
  readonly #turns: Turn[] = [];
  #moved: readonly Cell[] | undefined;
  #penaltyMs = 0;

  constructor(row: GameRow, entries: readonly RecordEntry[] = []) {
    const header = JSON.parse(row.header) as Header;
    const layout = row.layout === null ? undefined : unpackLayout(header.size, row.layout);
    const log: Entry[] = row.question_marks ? [{ kind: 'questions', on: true, timeMs: 0 }] : [];
    this.row = row;
    // Where the mines move to is worked out in a thread, and comes with the entry.
    this.referee = new Referee({ header, layout, log }, () => this.#moved);
    this.#told = Uint8Array.from(this.game.position.tiles);
    for (const entry of entries) this.play(entry);
  }

  get game(): GameView {
    return this.referee.game;
  }

  /** It holds the mines. */
  get record(): GameRecord {
    return this.referee.recordToStore;
  }

  get turns(): readonly Turn[] {
    return this.#turns;
  }

  /** Returns the row that stores it. */
  play(stored: RecordEntry): MoveRow {
    const { game, referee } = this;
    const { moved, ...entry } = stored;
    this.#moved = moved;
    let changed = referee.apply(entry);
    const hit = this.#showing(Tile.exploded);
    if (hit.length > 0 && this.row.penalty_ms !== null) {
      referee.apply({ kind: 'undo', timeMs: entry.timeMs });
      this.#penaltyMs += this.row.penalty_ms;
      changed = [];
    }
    const status = this.#status(isShared(this.row), game.timeMs);
    this.#turns.push({ entry, answer: { ...status, changes: this.#tell(changed), hit } });
    return {
      game_id: this.row.id,
      number: this.#turns.length,
      entry: JSON.stringify(stored),
      opened: game.opened,
      time_ms: game.timeMs,
      penalty_ms: this.#penaltyMs,
    };
  }

  /** What the game's clock reads at a moment. It never goes back, even if the server's does. */
  clockAt(moment: number): number {
    return Math.max(
      Math.min(moment, this.row.ends_at) - (this.row.started_at ?? moment),
      this.game.timeMs,
    );
  }

  /** Whether it is a race whose countdown has not ended. Its opening is made, and is still secret. */
  isEarly(moment: number): boolean {
    return this.row.round_id !== null && moment < this.row.started_at!;
  }

  view(now: number, sealed: boolean): ClubGame {
    const { game, row } = this;
    const { size, deal, winRule, guesses = 'classic', start } = game.header;
    const isEarly = this.isEarly(now);
    const running = game.started && !game.over && !isEarly;
    const tiles = sealed ? this.#told : game.position.tiles;
    return {
      ...this.#status(sealed, running ? this.clockAt(now) : game.timeMs),
      ...{ id: row.id, board: formatBoardSize(size), deal: deal as Deal, winRule, guesses },
      questionMarks: game.questionMarks,
      rows: rowsOf(size, (cell) => SYMBOLS[isEarly ? Tile.hidden : tiles[cell]!]!),
      moves: this.#turns.length,
      running,
      hit: this.#showing(Tile.exploded),
      start: start === undefined ? null : pointOf(size, start),
      day: row.day,
      room: row.room_id,
    };
  }

  #status(sealed: boolean, timeMs: number): Omit<MoveAnswer, 'changes' | 'hit'> {
    const wrongFlags = sealed ? [] : this.#showing(Tile.wrongFlag);
    return { outcome: this.game.outcome, timeMs, penaltyMs: this.#penaltyMs, sealed, wrongFlags };
  }

  /** For the tiles that only a lost game has. */
  #showing(tile: Tile): Point[] {
    const { outcome, position } = this.game;
    if (outcome !== 'lost') return [];
    return cellsShowing(position, tile).map((cell) => pointOf(position, cell));
  }

  #tell(changed: readonly Cell[]): MoveAnswer['changes'] {
    const { position } = this.game;
    const changes: MoveAnswer['changes'] = [];
    for (const cell of changed) {
      const tile = position.tiles[cell]!;
      if (tile === Tile.wrongFlag || (tile === Tile.mine && isShared(this.row))) continue;
      this.#told[cell] = tile;
      changes.push([...pointOf(position, cell), SYMBOLS[tile]!]);
    }
    return changes;
  }
}
