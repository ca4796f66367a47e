// Caches of what takes a solver to learn of each finished game. The background worker fills them,
// and reads them too.

import * as v from 'valibot';
import { timeDeductions, type Timings } from '../../../coach/timings.ts';
import { OUTCOMES } from '../../../core/game-state.ts';
import { GRADES } from '../../../core/grade.ts';
import { InputError, orRefusal } from '../../../core/input-error.ts';
import type { Recording } from '../../../core/record.ts';
import { PROOF_THEME_IDS } from '../../../patterns/themes.ts';
import { digestOf, type Digest } from '../../../review/digest.ts';
import { reviewGame } from '../../../review/review.ts';
import type { Database } from './database.ts';
import { unpackGame } from './stored-game.ts';
import { timingsKey } from './stores.ts';

interface Cache<Value> {
  /** Raise it when `workOut` changes its mind about any move, and every game is worked out again. */
  readonly edition: number;
  readonly shape: v.GenericSchema<Value>;
  readonly keyOf: (id: string) => string;
  readonly workOut: (recording: Recording) => Value;
}

const TIMED_AT_ONCE = 20;

const theme = v.picklist(PROOF_THEME_IDS);

const DIGESTS: Cache<Digest> = {
  edition: 5,
  shape: v.object({
    outcome: v.picklist(OUTCOMES),
    loss: v.optional(v.picklist(['bad-luck', 'mistake', 'unknown'])),
    mistakes: v.number(),
    minesHit: v.number(),
    minesExpected: v.number(),
    missed: v.object(v.entriesFromList(GRADES, v.array(v.number()))),
    missedThemes: v.array(v.object({ theme, index: v.number() })),
  }),
  keyOf: (id) => id,
  workOut: ({ record }) => digestOf(reviewGame(record)),
};

/** Apart from the digests, since these are larger, and are wanted only of the latest games. */
const TIMINGS: Cache<Timings> = {
  edition: 1,
  shape: v.object({
    oneNumberMs: v.array(v.number()),
    patterns: v.array(v.object({ theme, ms: v.number() })),
  }),
  keyOf: timingsKey,
  workOut: timeDeductions,
};

type OfGame<Value> = Value & { readonly id: string };
export type GameDigest = OfGame<Digest>;

export function digestsOf(db: Database, ids: readonly string[]): Promise<GameDigest[]> {
  return readThrough(db, DIGESTS, ids);
}

/** A few at a time, so that a player who leaves before the end keeps the work that was done. */
export async function timingsOf(db: Database, ids: readonly string[]): Promise<Timings[]> {
  const timings: Timings[] = [];
  for (let done = 0; done < ids.length; done += TIMED_AT_ONCE)
    timings.push(...(await readThrough(db, TIMINGS, ids.slice(done, done + TIMED_AT_ONCE))));
  return timings;
}

/** Leaves out a game that is gone or damaged. */
async function readThrough<Value extends object>(
  db: Database,
  cache: Cache<Value>,
  ids: readonly string[],
): Promise<OfGame<Value>[]> {
  const isCurrent = v.object({ edition: v.literal(cache.edition) });
  const cached = await db.read('digests', (store) =>
    Promise.all(ids.map((id) => store.get(cache.keyOf(id)))),
  );
  const found: OfGame<Value>[] = [];
  const fresh: OfGame<Value>[] = [];
  for (const [index, id] of ids.entries()) {
    const known = cached[index];
    if (v.is(isCurrent, known) && v.is(cache.shape, known)) {
      found.push({ ...known, id });
      continue;
    }
    const stored = await db.read('records', (store) => store.get(id));
    const played = orRefusal(() => unpackGame([stored]));
    if (!(played instanceof InputError))
      fresh.push({ ...cache.workOut({ record: played.game.record, track: played.track }), id });
  }
  // With storage full the figures are still right, and are worked out again next time.
  await keep(db, cache, fresh).catch(() => undefined);
  return [...found, ...fresh];
}

async function keep<Value>(
  db: Database,
  { edition, keyOf }: Cache<Value>,
  values: readonly OfGame<Value>[],
): Promise<void> {
  if (values.length === 0) return;
  await db.transact(['digests'], (transaction) =>
    Promise.all(
      values.map(({ id, ...value }) =>
        transaction.objectStore('digests').put({ ...value, edition }, keyOf(id)),
      ),
    ),
  );
}
