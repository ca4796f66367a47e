// A club's daily boards. Each is dealt from a secret seed when it is first asked for, so no public
// daily and no backup gives it away.

import type { Daily, Member } from '../club/answers.ts';
import { Refusal } from '../club/refusals.ts';
import type { Answer, Checked } from '../club/routes.ts';
import { formatBoardSize } from '../core/board-size.ts';
import { DAILY_KINDS, DAILY_SIZES, type DailyKind } from '../core/daily-kind.ts';
import { isDay } from '../scoring/days.ts';
import type { Summary } from '../scoring/summary.ts';
import { dayOf, endOfDay } from './calendar.ts';
import type { Context } from './context.ts';
import type { Tables } from './database/tables.ts';
import { isSealed, packLayout, sharedGameRow, unpackLayout } from './games/game-rows.ts';
import { randomSecret } from './secrets.ts';

export async function dailiesOf(
  context: Context,
  member: Member,
  asked?: string,
): Promise<Answer<'dailies'>> {
  const now = context.now();
  const today = dayOf(now);
  const day = asked ?? today;
  if (!isDay(day)) throw new Refusal('bad-request', { field: 'day' });
  const attempts = await context.db
    .selectFrom('games')
    .innerJoin('members', 'members.id', 'games.member_id')
    .leftJoin('scores', 'game_id', 'games.id')
    .selectAll('games')
    .select(['name', 'game_id as score'])
    .where('day', '=', day)
    .where('name_key', 'is not', null)
    .orderBy('games.finished_at')
    .execute();

  const dailies = DAILY_KINDS.map((kind): Daily => {
    const ofKind = attempts.filter(({ daily_kind }) => daily_kind === kind);
    const mine = ofKind.find(({ member_id }) => member_id === member.id);
    const results = ofKind
      .filter(({ score }) => score !== null)
      .map((row) => ({
        ...{ member: row.member_id, name: row.name, outcome: row.outcome },
        timeMs: (JSON.parse(row.summary!) as Summary).timeMs,
        game: isSealed(row, now) ? null : row.id,
      }));
    const wins = results.filter(({ outcome }) => outcome === 'won');
    return {
      kind,
      board: formatBoardSize(DAILY_SIZES[kind]),
      mine: mine ? { game: mine.id, outcome: mine.outcome } : null,
      results: [
        ...wins.sort((a, b) => a.timeMs - b.timeMs),
        ...results.filter(({ outcome }) => outcome !== 'won'),
      ],
    };
  });
  return { day, today, closesAt: endOfDay(day), dailies };
}

/** Returns the id of the member's one attempt at today's board. */
export async function playDaily(
  context: Context,
  member: Member,
  { kind, questionMarks }: Checked<'playDaily'>,
): Promise<string> {
  const { db, now } = context;
  const day = dayOf(now());
  const daily = await dealtDaily(context, member, day, kind);
  // The stored time rules, even for a process in another time zone.
  if (now() >= daily.closes_at) throw new Refusal('game-over');
  const attempt = { member_id: member.id, day, daily_kind: kind };
  const row = sharedGameRow(
    { ...daily, layout: unpackLayout(DAILY_SIZES[kind], daily.layout) },
    { origin: 'daily', date: now(), day },
    { ...attempt, question_marks: Number(questionMarks), ends_at: daily.closes_at },
  );
  await db
    .insertInto('games')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const own = db
    .selectFrom('games')
    .select('id')
    .where((eb) => eb.and(attempt));
  return (await own.executeTakeFirstOrThrow()).id;
}

/** If several deal at once, the first to be stored is everyone's. */
async function dealtDaily(
  { db, workshop }: Context,
  member: Member,
  day: string,
  kind: DailyKind,
): Promise<Tables['dailies']> {
  const stored = db
    .selectFrom('dailies')
    .selectAll()
    .where((eb) => eb.and({ day, kind }));
  const existing = await stored.executeTakeFirst();
  if (existing) return existing;
  const { layout, start, grade } = await workshop.run(
    'quick',
    member.id,
    'daily',
    day,
    kind,
    randomSecret(),
  );
  await db
    .insertInto('dailies')
    .values({ day, kind, layout: packLayout(layout), start, grade, closes_at: endOfDay(day) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return stored.executeTakeFirstOrThrow();
}
