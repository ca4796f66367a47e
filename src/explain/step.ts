import type { Cell } from '../core/grid.ts';

/** A sentence or two of a hint, and the cells that they mean. */
export interface HintStep {
  readonly text: string;
  /** Cells to look at, of which nothing is claimed. */
  readonly area: readonly Cell[];
  readonly numbers: readonly Cell[];
  /** Proved to be mines. */
  readonly mines: readonly Cell[];
  /** Proved to be safe. */
  readonly safe: readonly Cell[];
}

export function step(text: string, cells: Partial<Omit<HintStep, 'text'>> = {}): HintStep {
  const sentence = text.charAt(0).toUpperCase() + text.slice(1);
  return { text: sentence, area: [], numbers: [], mines: [], safe: [], ...cells };
}
