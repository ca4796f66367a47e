// One entry of a player's training log. Ratings, the schedule and the course's ticks all follow from it.

import * as v from 'valibot';
import { identifier, unixMs, wholeNumber } from './json.ts';

const ENTRY = { id: identifier, playerId: identifier, at: unixMs };
/** Far past any puzzle's. A wilder figure would overflow the arithmetic of ratings. */
const HIGHEST_RATING = 5000;

/** Lessons and themes are any identifier, so that those of a later release are kept. */
export const ATTEMPT = v.variant('kind', [
  v.object({ ...ENTRY, kind: v.literal('lesson'), lesson: identifier }),
  v.object({
    ...ENTRY,
    kind: v.literal('puzzle'),
    theme: identifier,
    /** At the first try, and with no hint. */
    solved: v.boolean(),
    /** The puzzle's, if it counts towards the player's. */
    rating: v.optional(v.pipe(wholeNumber, v.maxValue(HIGHEST_RATING))),
  }),
  v.object({ ...ENTRY, kind: v.literal('rush'), score: wholeNumber }),
]);

export type Attempt = v.InferOutput<typeof ATTEMPT>;
export type PuzzleAttempt = Extract<Attempt, { kind: 'puzzle' }>;
