// The one thing that Learn asks a player to do next.

import { groupBy } from '../core/group-by.ts';
import type { Attempt } from '../formats/attempt.ts';
import { isThemeId, type ThemeId } from '../patterns/themes.ts';
import { FIRST_PATTERN, LESSON_IDS, type LessonId } from './course.ts';
import { lessonsDone } from './record.ts';
import { dueThemes } from './schedule.ts';

export const LATEST_LOSSES = 10;
/** Once may be a slip of the hand. */
const FEWEST_LOSSES = 2;
/** This many puzzles, solved since the last such loss, are a drill done. */
const DRILL_LENGTH = 5;

export interface Loss {
  readonly finishedAt: number;
  /** The themes of the safe cells that were passed over in it. */
  readonly missed: readonly ThemeId[];
}

interface Evidence {
  readonly log: readonly Attempt[];
  /** The latest, up to `LATEST_LOSSES`. */
  readonly losses: readonly Loss[];
  readonly hasWon: boolean;
  readonly now: number;
}

export type NextUp =
  | {
      readonly kind: 'weakness';
      readonly theme: ThemeId;
      readonly count: number;
      readonly losses: number;
    }
  | { readonly kind: 'due'; readonly theme: ThemeId }
  | { readonly kind: 'lesson'; readonly lesson: LessonId }
  | { readonly kind: 'puzzles' };

export function nextUp({ log, losses, hasWon, now }: Evidence): NextUp {
  const lesson = nextLesson(log, hasWon);
  // Whoever has never won, nor learnt the first steps, is not ready for a drill.
  if (lesson && !hasWon && placeOf(lesson) < placeOf(FIRST_PATTERN))
    return { kind: 'lesson', lesson };
  const weakness = weaknessIn(losses, log);
  if (weakness) return weakness;
  const theme = dueThemes(log, now).find(isThemeId);
  if (theme) return { kind: 'due', theme };
  return lesson ? { kind: 'lesson', lesson } : { kind: 'puzzles' };
}

/** The first that is left after the one done last, so that skipping ahead is respected. */
function nextLesson(log: readonly Attempt[], hasWon: boolean): LessonId | undefined {
  const done = lessonsDone(log);
  const last = log.findLast((attempt) => attempt.kind === 'lesson')?.lesson;
  const known = hasWon ? placeOf(FIRST_PATTERN) : 0;
  const isLeft = (id: LessonId): boolean => !done.has(id);
  return (
    LESSON_IDS.slice(last ? placeOf(last) + 1 : known).find(isLeft) ??
    LESSON_IDS.slice(known).find(isLeft)
  );
}

function placeOf(lesson: string): number {
  return LESSON_IDS.findIndex((id) => id === lesson);
}

function weaknessIn(losses: readonly Loss[], log: readonly Attempt[]): NextUp | undefined {
  const misses = losses.flatMap(({ finishedAt, missed }) =>
    [...new Set(missed)].map((theme) => ({ theme, finishedAt })),
  );
  const isDrilled = (theme: ThemeId, since: number): boolean =>
    log.filter(
      (each) => each.kind === 'puzzle' && each.theme === theme && each.solved && each.at > since,
    ).length >= DRILL_LENGTH;
  const [worst] = [...groupBy(misses, ({ theme }) => theme)]
    .filter(([, games]) => games.length >= FEWEST_LOSSES)
    .filter(
      ([theme, games]) => !isDrilled(theme, Math.max(...games.map((game) => game.finishedAt))),
    )
    .sort(([, a], [, b]) => b.length - a.length);
  return (
    worst && { kind: 'weakness', theme: worst[0], count: worst[1].length, losses: losses.length }
  );
}
