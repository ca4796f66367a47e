// The hint for the game on the screen, told a step at a time.

import { isMove } from '../../core/record.ts';
import { caption } from '../../explain/caption.ts';
import { underGuessRule } from '../../explain/guess-rule.ts';
import type { Step } from '../../explain/step.ts';
import { stepOverlay } from '../board/overlays/step.ts';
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
  { aids, controller }: PlayArea,
  steps: readonly Step[],
  index: number,
): void {
  const life = aids.hint.value?.life ?? new AbortController();
  const overlay = stepOverlay(controller.session.game.position, steps[index]!);
  aids.hint.value = { life, proof: { steps, index }, overlay };
}

async function think(play: PlayArea): Promise<void> {
  const { aids, controller, data } = play;
  const life = new AbortController();
  aids.end('hint');
  controller.session.useAid('hint');
  aids.hint.value = { life };
  const { position, log, header } = controller.session.game;
  const near = log.filter(isMove).findLast(({ cell }) => cell !== undefined)?.cell;
  const steps = await data.engine.run((tasks) => tasks.hintSteps(position, near), life.signal);
  if (steps) showStep(play, underGuessRule(steps, header), 0);
  else if (!life.signal.aborted) aids.end('hint');
}

/** This tells nothing that the rules do not, so it is no aid. */
function firstMove({ controller }: PlayArea): Step {
  const { safeStart } = controller.session.game;
  return safeStart === undefined
    ? caption('hint.anyStart')
    : caption('hint.markedStart', undefined, { safe: [safeStart] });
}
