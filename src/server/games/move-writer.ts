import type { Db, GameRow, MoveRow, ScoreRow } from '../database/tables.ts';

/** A move, with what it changes if it begins or ends its game. All of it is stored, or none. */
export interface Write {
  readonly move: MoveRow;
  readonly game?: Partial<GameRow>;
  readonly score?: ScoreRow;
}

interface Waiting extends Write {
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

const MOST_AT_ONCE = 500;

/**
 * Stores moves. Each must reach the disk before it is answered, which takes longer than all else, so
 * the moves that come during one commit share the next.
 */
export class MoveWriter {
  readonly #db: Db;
  readonly #waiting: Waiting[] = [];
  #isWriting = false;

  constructor(db: Db) {
    this.#db = db;
  }

  /** False if its game has a move of that number already. A game may have one write under way. */
  write(write: Write): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ ...write, resolve, reject });
      if (!this.#isWriting) void this.#writeAll();
    });
  }

  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length > 0) {
      const batch = this.#waiting.splice(0, MOST_AT_ONCE);
      try {
        const stored = await (batch.some(({ game }) => game)
          ? this.#db.transaction().execute((db) => store(db, batch))
          : store(this.#db, batch));
        for (const { move, resolve } of batch) resolve(stored.has(move.game_id));
      } catch (error) {
        // Those that came meanwhile would only wait as long again for the same failure.
        for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
      }
    }
    this.#isWriting = false;
  }
}

/** Returns the games whose move was stored. */
async function store(db: Db, writes: readonly Write[]): Promise<Set<string>> {
  // In one order, so that two processes never wait for each other.
  const moves = writes.map(({ move }) => move).sort((a, b) => (a.game_id < b.game_id ? -1 : 1));
  const rows = await db
    .insertInto('moves')
    .values(moves)
    .onConflict((conflict) => conflict.doNothing())
    .returning('game_id')
    .execute();
  const stored = new Set(rows.map(({ game_id }) => game_id));
  for (const { move, game, score } of writes) {
    if (!stored.has(move.game_id)) continue;
    if (game) await db.updateTable('games').set(game).where('id', '=', move.game_id).execute();
    if (score) await db.insertInto('scores').values(score).execute();
  }
  return stored;
}
