// The database holds every game. A process keeps some in memory, and finds out that one is stale
// when the number of its next move turns out to be taken.

import type { ClubGame, Member, MoveAnswer } from '../../club/answers.ts';
import { CLUB_LIMITS } from '../../club/limits.ts';
import { Refusal } from '../../club/refusals.ts';
import type { Answer, Checked } from '../../club/routes.ts';
import { formatBoardSize } from '../../core/board-size.ts';
import { possibleDeal } from '../../core/deal.ts';
import { HOUR_MS } from '../../core/durations.ts';
import { cellAt, contains } from '../../core/grid.ts';
import { cellsOpenedBy, type InputDevice, type Move } from '../../core/move.ts';
import { seededRandom } from '../../core/random.ts';
import {
  guessRuleField,
  isMove,
  type Header,
  type RecordEntry,
  type Recording,
} from '../../core/record.ts';
import { checkRoomFor, found, type Context } from '../context.ts';
import type { GameRow } from '../database/tables.ts';
import { LruCache } from '../lru-cache.ts';
import { Queues } from '../queues.ts';
import { randomSecret } from '../secrets.ts';
import { laneFor } from '../work/workshop.ts';
import { endingOf } from './ending.ts';
import { clubBoard, isSealed, newGameRow, packLayout } from './game-rows.ts';
import { LiveGame } from './live-game.ts';
import { MoveWriter } from './move-writer.ts';

const GAMES_IN_MEMORY = 3000;
/** A daily or a round may have hundreds to abandon, whose summaries the threads take in turn. */
const ABANDONED_AT_ONCE = 8;

export class Games {
  readonly #context: Context;
  readonly #writer: MoveWriter;
  readonly #live = new LruCache<LiveGame>(GAMES_IN_MEMORY);
  /** By game. Nothing looks at a game while a move of it is played but not yet stored. */
  readonly #queues = new Queues();
  /** By member. */
  readonly #creations = new Queues();

  constructor(context: Context) {
    this.#context = context;
    this.#writer = new MoveWriter(context.db);
  }

  async create(member: Member, asked: Checked<'newGame'>): Promise<string> {
    const size = clubBoard(asked.board);
    const deal = possibleDeal(size, asked.deal);
    if (asked.deal === 'no-guess' && deal !== 'no-guess') throw new Refusal('no-board');
    const date = this.#context.now();
    const row = newGameRow(
      {
        size,
        deal,
        winRule: asked.winRule,
        ...guessRuleField(asked.guesses),
        origin: 'dealt',
        date,
      },
      {
        member_id: member.id,
        question_marks: Number(asked.questionMarks),
        ends_at: date + CLUB_LIMITS.gameHours * HOUR_MS,
      },
    );
    // A transaction would hold up moves. Without one, each other process may let one more game in.
    await this.#creations.run(member.id, async () => {
      const { db } = this.#context;
      const own = db.selectFrom('games').select('id').where('member_id', '=', member.id);
      checkRoomFor('games', (await own.where('outcome', '=', 'unfinished').execute()).length);
      await db.insertInto('games').values(row).execute();
    });
    this.#live.set(row.id, new LiveGame(row));
    return row.id;
  }

  async unfinished(member: string): Promise<Answer<'unfinishedGames'>['games']> {
    const rows = await this.#context.db
      .selectFrom('games')
      .select(['id', 'header', 'day', 'room_id as room'])
      .where('member_id', '=', member)
      .where('outcome', '=', 'unfinished')
      .orderBy('ends_at', 'desc')
      .execute();
    return rows.map(({ header, ...row }) => {
      return { ...row, board: formatBoardSize((JSON.parse(header) as Header).size) };
    });
  }

  async view(member: Member, id: string): Promise<ClubGame> {
    const row = await this.#rowOf(id);
    const now = this.#context.now();
    if (row.member_id !== member.id) checkPublic(row, now);
    return this.#queues.run(id, async () => (await this.#latest(id)).view(now, isSealed(row, now)));
  }

  /** The one way out for a layout. */
  async recording(id: string): Promise<Recording> {
    const row = await this.#rowOf(id);
    checkPublic(row, this.#context.now());
    return { record: (await this.#read(row)).record, player: row.name };
  }

  /** @param arrivedAt When it came, so that its time does not include a wait for earlier moves. */
  move(member: Member, asked: Checked<'move'>, arrivedAt: number): Promise<MoveAnswer> {
    const { game: id, number, kind, cell: point } = asked;
    return this.#advance(id, async (held) => {
      if (held.row.member_id !== member.id) throw new Refusal('not-allowed');
      const live = number > held.turns.length + 1 ? await this.#latest(id) : held;
      const { position } = live.game;
      if (!point.every(Number.isInteger) || !contains(position, point))
        throw new Refusal('bad-cell');
      if (live.isEarly(arrivedAt)) throw new Refusal('too-early');
      const move = { kind, cell: cellAt(position, point) };
      const earlier = live.turns[number - 1];
      if (earlier && isMove(earlier.entry)) {
        if (earlier.entry.kind === kind && earlier.entry.cell === move.cell) return earlier.answer;
      } else if (live.game.over) throw new Refusal('game-over');
      const next = live.turns.length + 1;
      if (number !== next) throw new Refusal('out-of-step', { next });
      checkRoomFor('movesInGame', live.turns.length);
      if (arrivedAt >= live.row.ends_at) {
        // Another process may have stored this very move while there was time.
        if ((await this.#latest(id)) !== live) return undefined;
        throw new Refusal('game-over');
      }
      return this.#play(live, move, asked.device, arrivedAt);
    });
  }

  async giveUp(member: Member, id: string): Promise<ClubGame> {
    if ((await this.#rowOf(id)).member_id !== member.id) throw new Refusal('not-allowed');
    await this.abandon([{ id }]);
    return this.view(member, id);
  }

  /** Any that are over already are left as they are. */
  async abandon(games: readonly { readonly id: string }[]): Promise<void> {
    const abandonOne = ({ id }: { readonly id: string }): Promise<unknown> =>
      this.#advance<unknown>(id, async (live) => {
        const timeMs = live.clockAt(this.#context.now());
        return live.game.over || this.#store(live, { kind: 'abandon', timeMs });
      });
    for (let from = 0; from < games.length; from += ABANDONED_AT_ONCE) {
      await Promise.all(games.slice(from, from + ABANDONED_AT_ONCE).map(abandonOne));
    }
  }

  async abandonOverdue(): Promise<void> {
    const unfinished = this.#context.db.selectFrom('games').where('outcome', '=', 'unfinished');
    await this.abandon(
      await unfinished.select('id').where('ends_at', '<=', this.#context.now()).execute(),
    );
  }

  /** Runs `attempt` in the game's turn, and again if it gives nothing since the game was stale. */
  #advance<Result>(
    id: string,
    attempt: (live: LiveGame) => Promise<Result | undefined>,
  ): Promise<Result> {
    return this.#queues.run(id, async () => {
      for (;;) {
        const result = await attempt(this.#live.get(id) ?? (await this.#load(id)));
        if (result !== undefined) return result;
      }
    });
  }

  async #play(
    live: LiveGame,
    move: Required<Move>,
    device: InputDevice,
    arrivedAt: number,
  ): Promise<MoveAnswer | undefined> {
    const { game, referee, row } = live;
    const { workshop, now } = this.#context;
    const { size, guesses } = game.header;
    const entry = { ...move, timeMs: live.clockAt(arrivedAt) };
    const [lane, member] = [laneFor(size), row.member_id];
    if (game.awaitsSearch(move)) {
      const dealt = await workshop.run(
        lane,
        member,
        'dealNoGuess',
        size,
        move.cell,
        randomSecret(),
      );
      if (!dealt.found) throw new Refusal('no-board');
      referee.layFound(dealt.layout, dealt.grade);
    }
    const opens = cellsOpenedBy(game.position, move).length > 0;
    if (opens && !game.started) {
      const date = now();
      referee.begin(move.cell, seededRandom(randomSecret()), { date, device });
      const begun = {
        header: JSON.stringify(game.header),
        layout: packLayout(live.record.layout!),
      };
      return this.#store(live, entry, { ...begun, started_at: date });
    }
    const moved =
      guesses && opens
        ? await workshop.run(lane, member, 'moveMines', live.record, move, randomSecret())
        : undefined;
    return this.#store(live, { ...entry, moved });
  }

  /** Plays an entry and stores it. Nothing comes back if another process got there first. */
  async #store(
    live: LiveGame,
    entry: RecordEntry,
    begun?: Partial<GameRow>,
  ): Promise<MoveAnswer | undefined> {
    const { row, game } = live;
    const { events } = this.#context;
    // Until the database has the move, the game in memory is not to be trusted.
    this.#live.delete(row.id);
    const move = live.play(entry);
    const { game: ended, score } = game.over ? await endingOf(live, this.#context) : {};
    const changed = (begun ?? ended) && { ...row, ...begun, ...ended };
    if (!(await this.#writer.write({ move, game: changed, score }))) return undefined;
    Object.assign(row, changed);
    if (!game.over) this.#live.set(row.id, live);
    if (row.room_id) events.publish('room', row.room_id);
    if (score) events.publish('topic', 'scores');
    return live.turns.at(-1)!.answer;
  }

  /** A removed member's games are not to be found. */
  async #rowOf(id: string): Promise<GameRow & { name: string }> {
    const query = this.#context.db
      .selectFrom('games')
      .innerJoin('members', 'members.id', 'member_id')
      .selectAll('games')
      .select('name')
      .where('games.id', '=', id)
      .where('name_key', 'is not', null);
    return found(await query.executeTakeFirst());
  }

  /** The game in memory, unless the database has a later move. */
  async #latest(id: string): Promise<LiveGame> {
    const live = this.#live.get(id);
    if (!live) return this.#load(id);
    const later = this.#context.db
      .selectFrom('moves')
      .select('number')
      .where('game_id', '=', id)
      .where('number', '=', live.turns.length + 1);
    return (await later.executeTakeFirst()) ? this.#load(id) : live;
  }

  async #load(id: string): Promise<LiveGame> {
    const query = this.#context.db.selectFrom('games').selectAll().where('id', '=', id);
    const row = found(await query.executeTakeFirst());
    const entries = await this.#entriesOf(id);
    // Another process may have made the first open between the two reads.
    const current = row.started_at === null ? found(await query.executeTakeFirst()) : row;
    if (current.started_at !== row.started_at) return this.#load(id);
    return this.#live.set(id, new LiveGame(row, entries));
  }

  async #read(row: GameRow): Promise<LiveGame> {
    return new LiveGame(row, await this.#entriesOf(row.id));
  }

  async #entriesOf(id: string): Promise<RecordEntry[]> {
    const moves = this.#context.db.selectFrom('moves').select('entry').where('game_id', '=', id);
    const rows = await moves.orderBy('number').execute();
    return rows.map(({ entry }) => JSON.parse(entry) as RecordEntry);
  }
}

function checkPublic(row: GameRow, now: number): void {
  if (row.outcome === 'unfinished' || isSealed(row, now)) throw new Refusal('sealed');
}
