// The scoreboards. SQL narrows the games down, and the rules that Progress uses rank them.

import type { SelectQueryBuilder } from 'kysely';
import type { ClubScore, ClubStanding, Member } from '../club/answers.ts';
import { CLUB_LIMITS } from '../club/limits.ts';
import type { Answer, Checked } from '../club/routes.ts';
import { MINUTE_MS } from '../core/durations.ts';
import { guessRuleField } from '../core/record.ts';
import type { Bests } from '../scoring/bests.ts';
import { rank } from '../scoring/ranking.ts';
import { categoryKey, type Summary } from '../scoring/summary.ts';
import { startOfWeek } from './calendar.ts';
import { found, type Context } from './context.ts';
import type { Tables } from './database/tables.ts';
import { clubBoard } from './games/game-rows.ts';
import { LruCache } from './lru-cache.ts';

type ScoreQuery = SelectQueryBuilder<Tables, 'scores', object>;

const BESTS_IN_MEMORY = 5000;
const HISTORY_PAGE = 200;
/** A game is stored a little after the moment that it bears, so the latest are listed twice. */
const HISTORY_OVERLAP_MS = MINUTE_MS;

export class Scores {
  readonly #context: Context;
  /** Under a key that changes with a member's games, so nothing here is ever out of date. */
  readonly #bests = new LruCache<Bests>(BESTS_IN_MEMORY);

  constructor(context: Context) {
    this.#context = context;
  }

  categories(period: 'all' | 'week'): Promise<Answer<'categories'>['categories']> {
    return this.#within(period)
      .select(({ fn }) => ['category as key', fn.count<number>('time_ms').as('wins')])
      .groupBy('category')
      .orderBy('wins', 'desc')
      .orderBy('category')
      .limit(CLUB_LIMITS.scores)
      .execute();
  }

  async fastest(asked: Checked<'scores'>): Promise<ClubScore[]> {
    const wins = this.#of(asked).where('time_ms', 'is not', null);
    const own = wins.select(({ fn }) => [
      'game_id',
      fn
        .agg<number>('row_number')
        .over((all) => all.partitionBy('member_id').orderBy('time_ms').orderBy('finished_at'))
        .as('place'),
    ]);
    const bests = this.#context.db
      .selectFrom(own.as('own'))
      .select('game_id')
      .where('place', '=', 1);
    const rows = await (asked.each === 'best' ? wins.where('game_id', 'in', bests) : wins)
      .innerJoin('games', 'games.id', 'game_id')
      .innerJoin('members', 'members.id', 'scores.member_id')
      .where('name_key', 'is not', null)
      .select(['summary', 'name', 'members.id'])
      .orderBy('time_ms')
      .orderBy('scores.finished_at')
      .limit(CLUB_LIMITS.scores)
      .execute();
    const names = new Map(rows.map(({ id, name }) => [id, name]));
    return rank(rows.map(({ summary }) => JSON.parse(summary!) as Summary)).map((score) => {
      return { name: names.get(score.playerId)!, game: score.id, ...score };
    });
  }

  async standings(asker: Member, asked: Checked<'standings'>): Promise<ClubStanding[]> {
    const games = this.#of(asked);
    const members = await games
      .innerJoin('members', 'members.id', 'member_id')
      .where('name_key', 'is not', null)
      .select(['members.id', 'name'])
      .select(({ fn }) => [fn.countAll().as('count'), fn.sum('finished_at').as('sum')])
      .groupBy(['members.id', 'name'])
      .execute();
    const standings: ClubStanding[] = [];
    // One member at a time, so that moves are stored in between.
    for (const { id, name, count, sum } of members) {
      const bests = await this.#bests.obtain(JSON.stringify([asked, id, count, sum]), async () => {
        const rows = await games
          .innerJoin('games', 'games.id', 'game_id')
          .select('summary')
          .where('scores.member_id', '=', id)
          .orderBy('scores.finished_at')
          .execute();
        const summaries = rows.map(({ summary }) => summary!);
        return this.#context.workshop.run('slow', asker.id, 'bests', summaries);
      });
      if (bests.streak) standings.push({ playerId: id, name, ...bests });
    }
    return standings;
  }

  /** The game itself stays, in its player's history too. */
  async strike(game: string): Promise<void> {
    const { db, events } = this.#context;
    const query = db.deleteFrom('scores').where('game_id', '=', game).returning('game_id');
    found(await query.executeTakeFirst());
    events.publish('topic', 'scores');
  }

  async history(member: Member, after: number): Promise<Answer<'history'>> {
    const now = this.#context.now();
    const rows = await this.#context.db
      .selectFrom('games')
      .select(['id', 'finished_at', 'public_at'])
      .where('member_id', '=', member.id)
      .where('public_at', '>=', after)
      .where('public_at', '<=', now)
      .where('summary', 'is not', null)
      .orderBy('public_at')
      .limit(HISTORY_PAGE)
      .execute();
    const more = rows.length === HISTORY_PAGE;
    return {
      games: rows.map(({ id, finished_at }) => ({ id, finishedAt: finished_at! })),
      next: String(more ? rows.at(-1)!.public_at : now - HISTORY_OVERLAP_MS),
      more,
    };
  }

  /** A sealed game is on no scoreboard, since its figures tell of its board. */
  #within(period: 'all' | 'week'): ScoreQuery {
    const now = this.#context.now();
    return this.#context.db
      .selectFrom('scores')
      .where('scores.public_at', '<=', now)
      .where('scores.finished_at', '>=', period === 'week' ? startOfWeek(now) : 0);
  }

  #of(asked: Checked<'standings'>): ScoreQuery {
    const { origin, board, deal, winRule, guesses, period, noFlags, grade } = asked;
    const size = clubBoard(board);
    const category = categoryKey({ origin, size, deal, winRule, ...guessRuleField(guesses) });
    return this.#within(period)
      .where('category', '=', category)
      .$if(noFlags === 'true', (games) => games.where('no_flags', '=', 1))
      .$if(grade !== undefined, (games) => games.where('grade', '=', grade!));
  }
}
