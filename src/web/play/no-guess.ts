// The first open of a no-guess game, which waits while the worker looks for a layout.

import { proxy } from 'comlink';
import type { Grade } from '../../core/grade.ts';
import { engine } from '../engine/engine.ts';
import { settings } from '../settings/settings.ts';
import { randomId } from '../storage/random-id.ts';
import { redeal, session } from './current.ts';
import { dropHeldMoves, heldMoves, search } from './search-state.ts';

const PROGRESS_MS = 250;

let searching = new AbortController();

export function wantedGrade(): Grade | undefined {
  const { grade } = settings.value;
  return grade === 'any' ? undefined : grade;
}

/** Looks for a layout for the first of the held moves, and then makes them. */
export async function startSearch(grade: Grade | undefined, seed: string): Promise<void> {
  const playing = session.value;
  const start = heldMoves[0]?.cell;
  if (start === undefined) return;
  searching.abort();
  const { signal: cancel } = (searching = new AbortController());
  const unwatch = session.subscribe((current) => current !== playing && searching.abort());
  let spent = 0;
  const showProgress = setInterval(() => {
    if (cancel.aborted) return;
    // Moves made this long ago were not meant for the board that will come.
    heldMoves.splice(1);
    search.value = { stage: 'slow', spent };
  }, PROGRESS_MS);

  const order = { size: playing.game.record.header.size, start, seed, grade };
  const onProgress = proxy((share: number) => void (spent = share));
  const result = await engine.run((tasks) => tasks.dealNoGuess(order, onProgress), cancel);
  clearInterval(showProgress);
  unwatch();
  if (cancel.aborted) return;
  if (result?.found === false) {
    search.value = { stage: 'failed' };
    return;
  }
  const moves = [...heldMoves];
  cancelSearch();
  if (!result) return;
  playing.game.layNoGuess(result.layout, result.grade);
  for (const move of moves) move.play();
  if (document.hidden) playing.pause();
}

export function searchAgain(grade: Grade | undefined): void {
  search.value = { stage: 'slow', spent: 0 };
  void startSearch(grade, randomId());
}

export function cancelSearch(): void {
  searching.abort();
  dropHeldMoves();
}

/** Gives up on no-guess for this game, which is then ranked among ordinary ones. */
export function playOrdinary(): void {
  const [first] = heldMoves;
  redeal('opening');
  first?.play();
}
