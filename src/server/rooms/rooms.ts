// No process owns a room. Whichever is asked changes it in the database, under a lock on its row.

import type { Member } from '../../club/answers.ts';
import { CLUB_LIMITS } from '../../club/limits.ts';
import { Refusal } from '../../club/refusals.ts';
import type { Checked } from '../../club/routes.ts';
import { formatBoardSize } from '../../core/board-size.ts';
import { possibleDeal } from '../../core/deal.ts';
import { HOUR_MS } from '../../core/durations.ts';
import { checkRoomFor, found, type Context } from '../context.ts';
import type { Db, RoomRow } from '../database/tables.ts';
import { clubBoard } from '../games/game-rows.ts';
import { lockClub } from '../members.ts';
import { randomId, randomSecret } from '../secrets.ts';
import { laneFor } from '../work/workshop.ts';
import { playersQuery } from './room-view.ts';
import type { Rounds } from './rounds.ts';

export class Rooms {
  readonly #context: Context;
  readonly #rounds: Rounds;

  constructor(context: Context, rounds: Rounds) {
    this.#context = context;
    this.#rounds = rounds;
  }

  async rowOf(id: string): Promise<RoomRow> {
    const query = this.#context.db.selectFrom('rooms').selectAll().where('id', '=', id);
    return found(await query.executeTakeFirst());
  }

  async open(owner: Member, asked: Checked<'openRoom'>): Promise<string> {
    const size = clubBoard(asked.board);
    if (size.mines === 0 || possibleDeal(size, 'no-guess') !== 'no-guess')
      throw new Refusal('no-board');
    const [id, now] = [randomId(), this.#context.now()];
    await this.#context.db.transaction().execute(async (db) => {
      await lockClub(db);
      const rooms = await db.selectFrom('rooms').select('owner_id').execute();
      checkRoomFor('roomsOwned', rooms.filter(({ owner_id }) => owner_id === owner.id).length);
      checkRoomFor('rooms', rooms.length);
      await db
        .insertInto('rooms')
        .values({
          ...{ id, owner_id: owner.id, board: formatBoardSize(size), rounds: asked.rounds },
          ...{ penalty_seconds: asked.penaltySeconds, round_minutes: asked.roundMinutes },
          touched_at: now,
        })
        .execute();
      await db
        .insertInto('players')
        .values({ room_id: id, member_id: owner.id, joined_at: now })
        .execute();
    });
    this.#changed(id);
    return id;
  }

  join(member: Member, id: string): Promise<void> {
    return this.#change(id, async (db, room) => {
      const players = await playersQuery(db).where('room_id', '=', id).execute();
      if (players.some((player) => player.id === member.id)) return;
      checkRoomFor('playersInRoom', players.length);
      const player = { room_id: id, member_id: member.id, joined_at: room.touched_at };
      await db.insertInto('players').values(player).execute();
    });
  }

  async leave(member: string, id: string): Promise<void> {
    const isEmpty = await this.#change(id, async (db, room) => {
      await db
        .deleteFrom('players')
        .where((eb) => eb.and({ room_id: id, member_id: member }))
        .execute();
      const heir = await playersQuery(db).where('room_id', '=', id).executeTakeFirst();
      if (heir && room.owner_id === member) {
        await db.updateTable('rooms').set({ owner_id: heir.id }).where('id', '=', id).execute();
      }
      return !heir;
    });
    await (isEmpty ? this.#close(id) : this.#rounds.retire(member, id));
  }

  async leaveAll(member: string): Promise<void> {
    const own = this.#context.db.selectFrom('players').where('member_id', '=', member);
    for (const { room_id } of await own.select('room_id').execute())
      await this.leave(member, room_id);
  }

  async startRound(member: Member, id: string): Promise<void> {
    const size = clubBoard((await this.#runBy(member, id)).board);
    await this.#rounds.checkNoneRunning(this.#context.db, id);
    const { workshop } = this.#context;
    const board = await workshop.run(laneFor(size), member.id, 'raceBoard', size, randomSecret());
    if (!board) throw new Refusal('no-board');
    await this.#change(id, (db, room) => this.#rounds.begin(db, room, board));
  }

  async endRound(member: Member, id: string, round: string): Promise<void> {
    await this.#runBy(member, id);
    await this.#rounds.end(id, round);
  }

  async close(member: Member, id: string): Promise<void> {
    await this.#runBy(member, id);
    await this.#close(id);
  }

  async closeIdle(): Promise<void> {
    const since = this.#context.now() - CLUB_LIMITS.idleRoomHours * HOUR_MS;
    const idle = this.#context.db.selectFrom('rooms').select('id').where('touched_at', '<', since);
    for (const { id } of await idle.execute()) await this.#close(id);
  }

  /** Its games stay. If a round begins meanwhile, they end when its time is up. */
  async #close(id: string): Promise<void> {
    await this.#rounds.end(id);
    await this.#context.db.deleteFrom('rooms').where('id', '=', id).execute();
    this.#changed(id);
  }

  async #runBy(member: Member, id: string): Promise<RoomRow> {
    const room = await this.rowOf(id);
    if (room.owner_id !== member.id && !member.isHost) throw new Refusal('not-allowed');
    return room;
  }

  async #change<Result>(
    id: string,
    change: (db: Db, room: RoomRow) => Promise<Result>,
  ): Promise<Result> {
    const result = await this.#context.db.transaction().execute(async (db) => {
      const locked = db
        .updateTable('rooms')
        .set({ touched_at: this.#context.now() })
        .where('id', '=', id);
      return change(db, found(await locked.returningAll().executeTakeFirst()));
    });
    this.#changed(id);
    return result;
  }

  #changed(id: string): void {
    this.#context.events.publish('room', id);
    this.#context.events.publish('topic', 'rooms');
  }
}
