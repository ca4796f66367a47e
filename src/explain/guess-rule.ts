import { caption } from './caption.ts';
import type { Step } from './step.ts';

/** Under a guess rule a forced guess runs no risk, so advice on one drops its odds. */
export function underGuessRule(
  steps: readonly Step[],
  { guesses }: { readonly guesses?: 'fair' | 'strict' },
): readonly Step[] {
  const advice = steps.find(({ message }) => ['guess.safest', 'guess.best'].includes(message.id));
  if (!guesses || !advice) return steps;
  return [caption('guesses.hint', undefined, { best: advice.marks.best })];
}
