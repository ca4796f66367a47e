// A room as its watchers see it, read from the database alone, so that any process can show any room.

import type { Room, RoomListing, Round } from '../../club/answers.ts';
import { matchStandings, scoreRound } from '../../club/race.ts';
import { parseBoardSize } from '../../core/board-size.ts';
import { area } from '../../core/grid.ts';
import { groupBy } from '../../core/group-by.ts';
import type { Context } from '../context.ts';
import type { Db, RoomRow, RoundRow } from '../database/tables.ts';
import { LruCache } from '../lru-cache.ts';

const ROUNDS_IN_MEMORY = 500;

export class RoomViews {
  readonly #context: Context;
  /** Closed rounds, which change only when a member does. */
  #closed = new LruCache<Round>(ROUNDS_IN_MEMORY);

  constructor(context: Context) {
    this.#context = context;
    const forget = (): unknown => (this.#closed = new LruCache(ROUNDS_IN_MEMORY));
    context.events.on('gap', forget).on('topic', (topic) => topic === 'members' && forget());
  }

  async list(): Promise<RoomListing[]> {
    const { db } = this.#context;
    const rows = await db.selectFrom('rooms').selectAll().orderBy('touched_at', 'desc').execute();
    const players = groupBy(await playersQuery(db).execute(), ({ room_id }) => room_id);
    const running = await db
      .selectFrom('rounds')
      .select('room_id')
      .where('closed', '=', 0)
      .execute();
    const racing = new Set(running.map(({ room_id }) => room_id));
    return rows.map((row) => listing(row, players.get(row.id) ?? [], racing.has(row.id)));
  }

  async room(id: string): Promise<Room | undefined> {
    const { db } = this.#context;
    const row = await db.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) return undefined;
    const players = await playersQuery(db).where('room_id', '=', id).execute();
    const rounds = await this.match(row);
    const round = rounds.at(-1) ?? null;
    return {
      ...listing(row, players, round !== null && round.phase !== 'closed'),
      round,
      standings: matchStandings(rounds),
      matchOver: round?.phase === 'closed' && round.number === row.rounds,
    };
  }

  /** The rounds of a room's latest match, in order. */
  async match(room: RoomRow): Promise<Round[]> {
    const latest = await this.#context.db
      .selectFrom('rounds')
      .selectAll()
      .where('room_id', '=', room.id)
      .orderBy('serial', 'desc')
      .limit(room.rounds)
      .execute();
    const rows = latest.slice(0, ((latest[0]?.serial ?? 0) % room.rounds) + 1).reverse();
    const read = (row: RoundRow): Promise<Round> => this.#round(room, row);
    return Promise.all(
      rows.map((row) => (row.closed ? this.#closed.obtain(row.id, () => read(row)) : read(row))),
    );
  }

  async #round(room: RoomRow, row: RoundRow): Promise<Round> {
    const { db, now } = this.#context;
    const games = await db
      .selectFrom('games')
      .innerJoin('members', 'members.id', 'member_id')
      .innerJoin('moves', (join) =>
        join.onRef('game_id', '=', 'games.id').on('number', '=', (where) =>
          where
            .selectFrom('moves as own')
            .select(({ fn }) => fn.max('own.number').as('last'))
            .whereRef('own.game_id', '=', 'games.id'),
        ),
      )
      .select(['member_id as member', 'name', 'games.id as game', 'outcome', 'opened'])
      .select(['time_ms', 'moves.penalty_ms as penaltyMs'])
      .where('round_id', '=', row.id)
      .where('name_key', 'is not', null)
      .orderBy('games.id')
      .execute();
    const phase = row.closed ? 'closed' : now() < row.starts_at ? 'countdown' : 'racing';
    const results = games.map(({ time_ms, ...game }) => ({
      ...game,
      opened: phase === 'countdown' ? 0 : game.opened,
      timeMs: game.outcome === 'unfinished' ? null : time_ms + game.penaltyMs,
    }));
    const size = parseBoardSize(room.board);
    return {
      ...{ id: row.id, number: (row.serial % room.rounds) + 1, phase },
      ...{ startsAt: row.starts_at, endsAt: row.ends_at, safeCells: area(size) - size.mines },
      racers: scoreRound(results, phase === 'closed'),
    };
  }
}

/** In the order of joining. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export function playersQuery(db: Db) {
  return db
    .selectFrom('players')
    .innerJoin('members', 'id', 'member_id')
    .select(['room_id', 'id', 'name'])
    .where('name_key', 'is not', null)
    .orderBy('joined_at')
    .orderBy('id');
}

function listing(row: RoomRow, players: RoomListing['players'], racing: boolean): RoomListing {
  return {
    ...{ id: row.id, owner: row.owner_id, board: row.board, rounds: row.rounds },
    ...{ penaltySeconds: row.penalty_seconds, roundMinutes: row.round_minutes },
    players: players.map(({ id, name }) => ({ id, name })),
    racing,
  };
}
