// Whether a position gives way to anything simpler than a theme.

import type { Position } from '../core/position.ts';
import { Budget, DEFAULT_STEPS } from '../solver/budget.ts';
import { cite, pairDeductions } from '../solver/deductions.ts';
import type { Deduction } from '../solver/hint.ts';
import { Knowledge } from '../solver/knowledge.ts';
import { settleSingles } from '../solver/local-rules.ts';
import { proveByNumbers } from '../solver/proofs.ts';
import { sharedBy } from './pairs.ts';
import { themeOfDeduction } from './theme-of.ts';
import { isSimpler, THEME, type ThemeId } from './themes.ts';

export interface NamedPair {
  readonly deduction: Deduction;
  readonly theme: ThemeId;
}

/** Whether the theme takes three numbers or more at once. */
export function isChain(theme: ThemeId): boolean {
  return ['corner', 'chain'].includes(THEME[theme].family);
}

/** Whether the theme takes more than two numbers at a time, or the count, or a guess. */
export function isBeyondPairs(theme: ThemeId): boolean {
  return isChain(theme) || ['counting', 'guessing'].includes(THEME[theme].family);
}

/** What pairs and walls prove now. The pairs that make up a wall of the `wanted` theme are left out. */
export function namedPairs(knowledge: Knowledge, position: Position, wanted: ThemeId): NamedPair[] {
  const all = knowledge
    .clues()
    .flatMap((clue) => pairDeductions(knowledge, clue))
    .map((deduction) => ({ deduction, theme: themeOfDeduction(deduction, position) }));
  const walls = all.filter(
    ({ deduction, theme }) => deduction.rule === 'pattern' && theme === wanted,
  );
  const inWalls = walls.flatMap(({ deduction }) => deduction.numbers.map(({ cell }) => cell));
  return all.filter(
    ({ deduction: { rule, numbers } }) =>
      rule !== 'pair' || !numbers.every(({ cell }) => inWalls.includes(cell)),
  );
}

export function simplerOf(pairs: readonly NamedPair[], wanted: ThemeId): readonly NamedPair[] {
  return isBeyondPairs(wanted) ? pairs : pairs.filter(({ theme }) => isSimpler(theme, wanted));
}

export function accept(knowledge: Knowledge, { deduction }: NamedPair): void {
  for (const cell of deduction.mines) knowledge.settle(knowledge.toPadded(cell), true);
  for (const cell of deduction.safe) knowledge.settle(knowledge.toPadded(cell), false);
}

/** For a theme of more than one number. A hint's chain is not always the shortest, so this tries all. */
export function yieldsToSimpler(position: Position, wanted: ThemeId): boolean {
  const knowledge = Knowledge.of(position);
  for (;;) {
    settleSingles(knowledge);
    if (knowledge.cleared.length > 0) return true;
    const simpler = simplerOf(namedPairs(knowledge, position, wanted), wanted);
    if (simpler.length === 0) break;
    for (const pair of simpler) accept(knowledge, pair);
  }
  return (
    isChain(wanted) && tripleThemes(knowledge, position).some((theme) => isSimpler(theme, wanted))
  );
}

/** The theme of each way in which three linked numbers clear a cell. */
function tripleThemes(knowledge: Knowledge, position: Position): ThemeId[] {
  const budget = new Budget(DEFAULT_STEPS);
  const all = knowledge.clues().map((clue) => cite(knowledge, clue));
  return all.flatMap((hub) => {
    const linked = all.filter((other) => other !== hub && sharedBy(hub, other).length > 0);
    const triples = linked.flatMap((a, at) => linked.slice(at + 1).map((b) => [hub, a, b]));
    return triples.flatMap((numbers) => {
      const clues = numbers.map(({ cell }) => knowledge.toPadded(cell));
      return proveByNumbers(knowledge, clues, budget).safe.map((goal) =>
        themeOfDeduction(
          { rule: 'chain', numbers, mines: [], safe: [knowledge.cellOf(goal)] },
          position,
        ),
      );
    });
  });
}
