// The first open of a no-guess game, which waits while the worker looks for a layout.

import { proxy } from 'comlink';
import type { Grade } from '../../core/grade.ts';
import type { Move } from '../../core/move.ts';
import { engine } from '../engine/engine.ts';
import { settings } from '../settings/settings.ts';
import { redeal, session } from './current.ts';
import { search } from './search-state.ts';

const QUICK_MS = 250;

/** The move that waits. `play` makes it, as of that moment, so that the search is not on the clock. */
export interface FirstOpen {
  readonly move: Required<Move>;
  readonly play: () => void;
}

let waiting: FirstOpen | undefined;
let searching = new AbortController();
let attempts = 0;

export function wantedGrade(): Grade | undefined {
  const { grade } = settings.value;
  return grade === 'any' ? undefined : grade;
}

export async function searchFrom(first: FirstOpen, grade: Grade | undefined): Promise<void> {
  const { game, seed } = session.value;
  const { signal: cancel } = (searching = new AbortController());
  waiting = first;
  search.value = { stage: 'quick' };
  let spent = 0;
  const showProgress = setInterval(() => {
    if (!cancel.aborted) search.value = { stage: 'slow', spent };
  }, QUICK_MS);
  const order = {
    size: game.record.header.size,
    start: first.move.cell,
    seed: attempts++ === 0 ? seed : `${seed} ${attempts}`,
    grade,
  };
  const onProgress = proxy((share: number) => void (spent = share));
  const result = await engine.run((tasks) => tasks.dealNoGuess(order, onProgress), cancel);
  clearInterval(showProgress);
  if (cancel.aborted) return;
  search.value = result && !result.found ? { stage: 'failed' } : undefined;
  if (!result?.found) return;
  game.layNoGuess(result.layout, result.grade);
  first.play();
  if (document.hidden) session.value.pause();
}

export function searchAgain(grade: Grade | undefined): void {
  if (waiting) void searchFrom(waiting, grade);
}

export function cancelSearch(): void {
  searching.abort();
  search.value = undefined;
}

/** Gives up on no-guess for this game, which is then ranked among ordinary ones. */
export function playOrdinary(): void {
  const first = waiting;
  redeal('opening');
  first?.play();
}

session.subscribe(() => {
  cancelSearch();
  attempts = 0;
});
