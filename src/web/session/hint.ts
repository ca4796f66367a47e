// The hint for the game on the screen, told a step at a time.

import { isMove } from '../../core/record.ts';
import type { HintStep } from '../board/overlays/worded.ts';
import { centreOf, highlightOverlay } from '../board/overlays/highlights.ts';
import { withConsent } from './consent.tsx';
import type { PlayArea } from './play-area.ts';

/** Starts a hint, or goes on to its next step. After the last, it starts afresh. */
export function advanceHint(play: PlayArea): void {
  const { game } = play.controller.session;
  const hint = play.aids.hint.value;
  if (hint && !hint.proof) return;
  if (hint?.proof && hint.proof.index + 1 < hint.proof.steps.length)
    showStep(play, hint.proof.steps, hint.proof.index + 1);
  else if (!game.started && (!game.dealt || game.safeStart !== undefined))
    showStep(play, [firstMove(play)], 0);
  else withConsent(play, { title: 'command.hint', action: 'aid.showHint' }, () => void think(play));
}

export function showStep(
  { aids, board, ui }: PlayArea,
  steps: readonly HintStep[],
  index: number,
): void {
  const current = steps[index]!;
  const life = aids.hint.value?.life ?? new AbortController();
  aids.hint.value = { life, proof: { steps, index }, overlay: highlightOverlay(current) };
  const cell = centreOf(current);
  if (cell !== undefined) board.pointAt(cell);
  ui.announce(current.text);
}

async function think(play: PlayArea): Promise<void> {
  const { aids, board, controller, data } = play;
  const life = new AbortController();
  aids.end('hint');
  controller.session.useAid('hint');
  aids.hint.value = { life };
  const { position, log } = controller.session.game;
  const near = log.filter(isMove).findLast(({ cell }) => cell !== undefined)?.cell;
  const { turned } = board.orientation;
  const steps = await data.engine.run(
    (tasks) => tasks.hintSteps(position, near, turned),
    life.signal,
  );
  if (steps) showStep(play, steps, 0);
  else if (!life.signal.aborted) aids.end('hint');
}

function step(text: string, { area = [] as number[] } = {}): HintStep {
  return { text, area, numbers: [], mines: [], safe: [] };
}

/** This tells nothing that the rules do not, so it is no aid. */
function firstMove({ controller, nameCell }: PlayArea): HintStep {
  const { safeStart } = controller.session.game;
  return safeStart === undefined
    ? step('Open any cell: the first one is always safe.')
    : step(`Start at the marked cell, ${nameCell(safeStart)}.`, { area: [safeStart] });
}
