// A round's times are in the database, and every process closes those that are due. So it ends
// rightly even if the process that began it has died.

import type { Member, MissedPattern, Round } from '../../club/answers.ts';
import { COUNTDOWN_MS, mostMissed, type Miss } from '../../club/race.ts';
import { Refusal } from '../../club/refusals.ts';
import { MINUTE_MS } from '../../core/durations.ts';
import type { Context } from '../context.ts';
import type { Db, RoomRow, RoundRow } from '../database/tables.ts';
import { sharedGameRow } from '../games/game-rows.ts';
import type { Games } from '../games/games.ts';
import { LiveGame } from '../games/live-game.ts';
import { LruCache } from '../lru-cache.ts';
import { Queues } from '../queues.ts';
import { randomId } from '../secrets.ts';
import type { SharedBoard } from '../work/tasks.ts';
import { playersQuery } from './room-view.ts';

const REVIEWS_IN_MEMORY = 5000;

export class Rounds {
  readonly #context: Context;
  readonly #games: Games;
  readonly #misses = new LruCache<Miss[]>(REVIEWS_IN_MEMORY);
  /** By game. A whole class asks at once, and each game is reviewed for the first of them. */
  readonly #reviews = new Queues();

  constructor(context: Context, games: Games) {
    this.#context = context;
    this.#games = games;
  }

  /** Returns the serial of the room's next round. */
  async checkNoneRunning(db: Db, room: string): Promise<number> {
    const rounds = db.selectFrom('rounds').selectAll().where('room_id', '=', room);
    const last = await rounds.orderBy('serial', 'desc').limit(1).executeTakeFirst();
    if (last && !last.closed) throw new Refusal('round-running');
    return last ? last.serial + 1 : 0;
  }

  /** Gives each player a game whose opening is made. The room must be locked. */
  async begin(db: Db, room: RoomRow, board: SharedBoard): Promise<void> {
    const serial = await this.checkNoneRunning(db, room.id);
    const players = await playersQuery(db).where('room_id', '=', room.id).execute();
    if (players.length === 0) throw new Refusal('not-found');
    const starts_at = this.#context.now() + COUNTDOWN_MS;
    const ends_at = starts_at + room.round_minutes * MINUTE_MS;
    const round = { id: randomId(), room_id: room.id, serial, starts_at, ends_at, closed: 0 };
    const shared = {
      ...{ room_id: room.id, round_id: round.id, started_at: starts_at, ends_at },
      penalty_ms: room.penalty_seconds && room.penalty_seconds * 1000,
    };
    const games = players.map(({ id }) =>
      sharedGameRow(board, { origin: 'dealt', date: starts_at }, { ...shared, member_id: id }),
    );
    const opening = new LiveGame(games[0]!).play({ kind: 'open', cell: board.start, timeMs: 0 });
    await db.insertInto('rounds').values(round).execute();
    await db.insertInto('games').values(games).execute();
    await db
      .insertInto('moves')
      .values(games.map(({ id }) => ({ ...opening, game_id: id })))
      .execute();
  }

  /** Gives up a member's race in a room, if there is one. */
  async retire(member: string, room: string): Promise<void> {
    const own = await this.#games.unfinished(member);
    await this.#games.abandon(own.filter((game) => game.room === room));
  }

  /** Ends a room's running round. If `id` is given, only that one, and not a later. */
  async end(room: string, id?: string): Promise<void> {
    const running = this.#context.db
      .selectFrom('rounds')
      .selectAll()
      .where((eb) => eb.and({ room_id: room, closed: 0, id }));
    for (const round of await running.execute()) await this.#close(round);
  }

  /** Those that have nobody left racing, as when their time is up. */
  async closeFinished(): Promise<void> {
    const finished = this.#context.db
      .selectFrom('rounds')
      .selectAll()
      .where('closed', '=', 0)
      .where((where) => {
        const games = where
          .selectFrom('games')
          .select('games.id')
          .whereRef('round_id', '=', 'rounds.id');
        return where.not(where.exists(games.where('outcome', '=', 'unfinished')));
      });
    for (const round of await finished.execute()) await this.#close(round);
  }

  async missedIn(asker: Member, rounds: readonly Round[]): Promise<MissedPattern[]> {
    const misses: Miss[] = [];
    for (const { game, member } of rounds.flatMap(({ racers }) => racers)) {
      const review = async (): Promise<Miss[]> => {
        const { record } = await this.#games.recording(game);
        const themes = await this.#context.workshop.run('slow', asker.id, 'missedThemes', record);
        return themes.map((miss) => ({ ...miss, game, member }));
      };
      misses.push(...(await this.#reviews.run(game, () => this.#misses.obtain(game, review))));
    }
    return mostMissed(misses);
  }

  /** Every game is over before any is made public. Doing it twice, or only half, does no harm. */
  async #close(round: RoundRow): Promise<void> {
    const { db: outer, events, log, now } = this.#context;
    const games = outer.selectFrom('games').select('id').where('round_id', '=', round.id);
    await this.#games.abandon(await games.where('outcome', '=', 'unfinished').execute());
    const public_at = Math.min(now(), round.ends_at);
    const closedHere = await outer.transaction().execute(async (db) => {
      const closed = await db
        .updateTable('rounds')
        .set({ closed: 1, ends_at: public_at })
        .where((eb) => eb.and({ id: round.id, closed: 0 }))
        .returning('id')
        .executeTakeFirst();
      if (!closed) return false;
      await db.updateTable('games').set({ public_at }).where('round_id', '=', round.id).execute();
      await db.updateTable('scores').set({ public_at }).where('game_id', 'in', games).execute();
      return true;
    });
    if (!closedHere) return;
    log.info({ room: round.room_id, round: round.id }, 'round closed');
    events.publish('room', round.room_id);
    for (const topic of ['rooms', 'scores'] as const) events.publish('topic', topic);
  }
}
