// What lets the mines of the game on the board out: a link, a file, or playing them again.

import type { Aid, Recording } from '../../core/record.ts';
import type { MessageId } from '../../messages/message.ts';
import { say } from '../platform/language.ts';
import { Confirm } from '../ui/confirm.tsx';
import type { PlayArea } from './play-area.ts';

/** Asks first, if the game would lose its rank. */
export function askToDisclose(
  { controller, ui }: PlayArea,
  { title, cost, action }: Record<'title' | 'cost' | 'action', MessageId>,
  run: () => unknown,
): void {
  const { session } = controller;
  if (!session.game.keepsSecret) return void run();
  function confirm(): void {
    if (controller.isTakenOver) ui.warn(say('game.inAnotherTab'));
    else if (controller.session === session) run();
  }
  ui.openDialog(<Confirm title={say(title)} text={say(cost)} action={say(action)} run={confirm} />);
}

/** The whole game, once the stored one is practice. Nothing, if another tab has it, still ranked. */
export async function disclose(
  { controller, ui }: PlayArea,
  aid: Aid,
): Promise<Recording | undefined> {
  const { session, autosave } = controller;
  const { keepsSecret } = session.game;
  const recording = session.disclose(aid);
  if (keepsSecret) await autosave.settled();
  if (autosave.state.value !== 'taken') return recording;
  ui.warn(say('game.inAnotherTab'));
  return undefined;
}
