// The steps with which a theme's lesson begins.

import { neighbours } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { caption, type Marks } from '../explain/caption.ts';
import { explainProof } from '../explain/hint.ts';
import { exactly, type Step } from '../explain/step.ts';
import { themeOfDeduction } from '../patterns/theme-of.ts';
import { isGuessTheme, THEME, type GuessThemeId, type ThemeId } from '../patterns/themes.ts';
import { findHint } from '../solver/find-hint.ts';
import type { SafeHint } from '../solver/hint.ts';
import { showAnswer } from './feedback.ts';

const ONE_IN_A = { a: exactly(1) };
const ONE_IN_B = { b: exactly(1) };

/** A guess has no proof, so these lead up to its answer. Their cells are of the lesson's first board. */
const LEAD_INS: Record<GuessThemeId, readonly Step[]> = {
  'fifty-fifty': [
    { ...caption('example.pair', undefined, { number: [5], a: [0, 1] }), holds: ONE_IN_A },
    caption('example.sealed', undefined, { a: [0, 1], numbers: [5, 6], mines: [2, 7] }),
  ],
  'safest-cell': [
    { ...caption('example.oneInThree', undefined, { number: [0], a: [1, 4, 5] }), holds: ONE_IN_A },
    {
      ...caption('example.oneInEight', undefined, { b: [2, 3, 6, 7, 8, 9, 10, 11] }),
      holds: ONE_IN_B,
    },
  ],
  'best-guess': [
    { ...caption('example.oneInFour', undefined, { b: [0, 1, 5, 10] }), holds: ONE_IN_B },
    caption('example.tellsMore', undefined, { b: [0, 1, 5, 10] }),
  ],
};

/** The idea in a line, over the numbers that it is about, and then the solver's own reasoning. */
export function explainExample(position: Position, theme: ThemeId): Step[] {
  const { idea } = THEME[theme];
  if (isGuessTheme(theme)) {
    return [caption(idea), ...LEAD_INS[theme], ...showAnswer(position, theme).steps];
  }
  const hint = findHint(position) as SafeHint;
  const marks = THEME[theme].family === 'counting' ? {} : patternIn(hint, position, theme);
  return [caption(idea, undefined, marks), ...explainProof(hint, position)];
}

function patternIn({ proof }: SafeHint, position: Position, theme: ThemeId): Marks {
  const deduction = proof.find((each) => themeOfDeduction(each, position) === theme);
  const numbers = deduction?.numbers.map(({ cell }) => cell) ?? [];
  return { numbers, area: numbers.flatMap((cell) => [cell, ...neighbours(position, cell)]) };
}
