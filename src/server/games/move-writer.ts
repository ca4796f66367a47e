import { setTimeout as sleep } from 'node:timers/promises';
import type { Db, GameRow, MoveRow, ScoreRow } from '../database/tables.ts';

/** A move, with its game's new row if it begins or ends it. All of it is stored, or none. */
interface Write {
  readonly move: MoveRow;
  readonly game?: GameRow;
  readonly score?: ScoreRow;
}

interface Waiting extends Write {
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** What a game's first open and its end change. */
// prettier-ignore
const CHANGING = ['header', 'layout', 'started_at', 'outcome', 'finished_at', 'public_at', 'summary'] as const;
const MOST_AT_ONCE = 500;
/** In a busy club, commits begin no closer than this, which leaves the database free for reading. */
const BUSY_COMMIT_MS = 6;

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
      const nextAt = performance.now() + BUSY_COMMIT_MS;
      try {
        const stored = await (batch.some(({ game }) => game)
          ? this.#db.transaction().execute((db) => store(db, batch))
          : store(this.#db, batch));
        for (const { move, resolve } of batch) resolve(stored.has(move.game_id));
      } catch (error) {
        // Those that came meanwhile would only wait as long again for the same failure.
        for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
      }
      const isBusy = batch.length + this.#waiting.length > 1;
      if (isBusy && nextAt > performance.now()) await sleep(nextAt - performance.now());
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
  const done = writes.filter(({ move }) => stored.has(move.game_id));
  const games = done.flatMap(({ game }) => game ?? []);
  const scores = done.flatMap(({ score }) => score ?? []);
  if (games.length > 0) await updateGames(db, games);
  if (scores.length > 0) await db.insertInto('scores').values(scores).execute();
  return stored;
}

/** Every row is there already. An upsert is how both databases change many in one statement. */
async function updateGames(db: Db, games: readonly GameRow[]): Promise<void> {
  await db
    .insertInto('games')
    .values(games)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet((eb) =>
          Object.fromEntries(CHANGING.map((column) => [column, eb.ref(`excluded.${column}`)])),
        ),
    )
    .execute();
}
