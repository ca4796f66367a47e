// Names a proof by its structure: what its numbers need, and how their cells overlap.

import { neighbours } from '../core/grid.ts';
import { isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import type { CitedNumber, Deduction, SafeHint } from '../solver/hint.ts';
import { pairTheme } from './pairs.ts';
import { isSimpler, type ProofThemeId } from './themes.ts';
import { tripleTheme } from './triples.ts';

/** The theme of the hardest step. A step that only finds mines which are flagged already is passed over. */
export function themeOf({ proof }: Pick<SafeHint, 'proof'>, position: Position): ProofThemeId {
  // A count rests on every mine that was found, however that was done.
  if (proof.at(-1)!.rule === 'count') return themeOfDeduction(proof.at(-1)!, position);
  const isKnown = ({ safe, mines }: Deduction): boolean =>
    safe.length === 0 && mines.every((cell) => tileAt(position, cell) === Tile.flag);
  return proof
    .filter((deduction) => !isKnown(deduction))
    .map((deduction) => themeOfDeduction(deduction, position))
    .reduce((hardest, next) => (isSimpler(hardest, next) ? next : hardest), 'all-safe');
}

export function themeOfDeduction(deduction: Deduction, position: Position): ProofThemeId {
  const { numbers } = deduction;
  const isReduced = numbers.some(({ cell, need }) => tileAt(position, cell) !== need);
  switch (deduction.rule) {
    case 'single':
      return deduction.mines.length > 0 ? 'all-mines' : 'all-safe';
    case 'pair':
      return pairTheme(position, numbers as [CitedNumber, CitedNumber], isReduced);
    case 'pattern':
      return isReduced ? `reduced-${deduction.pattern}` : deduction.pattern;
    case 'chain':
      return (numbers.length === 3 ? tripleTheme(position, deduction) : undefined) ?? 'chain';
    case 'count':
      return countTheme(deduction, position);
  }
}

function countTheme(
  { numbers, safe, count }: Deduction & { rule: 'count' },
  position: Position,
): ProofThemeId {
  if (numbers.length === 0) return 'count-none';
  const isTouched = neighbours(position, safe[0]!).some((near) => isOpen(tileAt(position, near)));
  if (!isTouched) return 'count-rest';
  return count?.totals.every((total) => total < count.left) ? 'count-many' : 'count-few';
}
