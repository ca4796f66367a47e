// A cache of each finished game's review. The background worker fills it, and reads it too.

import * as v from 'valibot';
import { OUTCOMES } from '../../../core/game-state.ts';
import { GRADES } from '../../../core/grade.ts';
import { InputError, orRefusal } from '../../../core/input-error.ts';
import { PROOF_THEME_IDS } from '../../../patterns/themes.ts';
import { digestOf, type Digest } from '../../../review/digest.ts';
import { reviewGame } from '../../../review/review.ts';
import type { Database } from './database.ts';
import { unpackGame } from './stored-game.ts';

/** Raise this when the review changes its mind about any move, and every game is reviewed again. */
const EDITION = 4;

const CACHED = v.object({
  edition: v.literal(EDITION),
  outcome: v.picklist(OUTCOMES),
  loss: v.optional(v.picklist(['bad-luck', 'mistake', 'unknown'])),
  mistakes: v.number(),
  minesHit: v.number(),
  minesExpected: v.number(),
  missed: v.object(v.entriesFromList(GRADES, v.array(v.number()))),
  missedThemes: v.array(v.object({ theme: v.picklist(PROOF_THEME_IDS), index: v.number() })),
});

export type GameDigest = Digest & { readonly id: string };

/** Leaves out a game that is gone or damaged. */
export async function digestsOf(db: Database, ids: readonly string[]): Promise<GameDigest[]> {
  const cached = await db.read('digests', (store) => Promise.all(ids.map((id) => store.get(id))));
  const digests: GameDigest[] = [];
  const fresh: GameDigest[] = [];
  for (const [index, id] of ids.entries()) {
    const known = cached[index];
    if (v.is(CACHED, known)) {
      digests.push({ ...known, id });
      continue;
    }
    const stored = await db.read('records', (store) => store.get(id));
    const played = orRefusal(() => unpackGame([stored]));
    if (!(played instanceof InputError))
      fresh.push({ ...digestOf(reviewGame(played.game.record)), id });
  }
  // With storage full the figures are still right, and are worked out again next time.
  await keep(db, fresh).catch(() => undefined);
  return [...digests, ...fresh];
}

async function keep(db: Database, digests: readonly GameDigest[]): Promise<void> {
  if (digests.length === 0) return;
  await db.transact(['digests'], (transaction) =>
    Promise.all(
      digests.map(({ id, ...digest }) =>
        transaction.objectStore('digests').put({ ...digest, edition: EDITION }, id),
      ),
    ),
  );
}
