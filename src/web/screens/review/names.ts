import type { Verdict } from '../../../review/judgement.ts';
import type { ReviewedMove } from '../../../review/review.ts';

const NAMES: Record<Verdict, string> = {
  safe: 'Safe',
  blunder: 'Blunder',
  'forced-guess': 'Forced guess',
  'needless-guess': 'Needless guess',
  unknown: 'Not known',
};

export function verdictName({
  verdict,
  mistake,
  unavoidable,
  riskierButBest,
  forgiven,
}: ReviewedMove): string {
  if (forgiven) return 'Forgiven guess';
  if (riskierButBest) return 'Best guess';
  if (unavoidable) return 'Sound guess';
  return verdict === 'forced-guess' && mistake ? 'Risky guess' : NAMES[verdict];
}

/** Which mark a move gets. */
export function markOf({ verdict, mistake }: ReviewedMove): 'mistake' | 'guess' | 'safe' {
  if (mistake) return 'mistake';
  return verdict === 'safe' ? 'safe' : 'guess';
}
