import type { Position } from '../core/position.ts';
import type { Step } from '../explain/step.ts';
import type { Hint } from '../solver/hint.ts';
import { themeOf } from './theme-of.ts';
import type { ProofThemeId } from './themes.ts';

/** A step that knows the theme of the proof that it is a part of. */
export interface NamedStep extends Step {
  readonly theme?: ProofThemeId;
}

export function nameSteps(steps: readonly Step[], hint: Hint, position: Position): NamedStep[] {
  if (hint.kind !== 'safe') return [...steps];
  const theme = themeOf(hint, position);
  return steps.map((step) => ({ ...step, theme }));
}
