import type { Budget } from './budget.ts';
import type { PaddedCell } from './knowledge.ts';

/**
 * Cuts down a list of clues that suffices for some proof until none can be dropped, or the budget
 * runs out. The result is irreducible, though not always the smallest there is.
 *
 * @param clues Those most likely to matter come first.
 */
export function shrink(
  clues: readonly PaddedCell[],
  budget: Budget,
  suffices: (clues: readonly PaddedCell[]) => boolean,
): readonly PaddedCell[] {
  const passes = (trial: readonly PaddedCell[]): boolean =>
    budget.spend(trial.length) && suffices(trial);
  let length = 4;
  while (length < clues.length && !passes(clues.slice(0, length))) length *= 2;
  let kept = clues.slice(0, length);

  // Dropping blocks before single clues saves most of the trials on a long list.
  for (let block = Math.max(kept.length >> 2, 1); block >= 1; block >>= 1) {
    for (let end = kept.length; end > 0 && budget.left > 0; end -= block) {
      const rest = [...kept.slice(0, Math.max(end - block, 0)), ...kept.slice(end)];
      if (passes(rest)) kept = rest;
    }
  }
  return kept;
}
