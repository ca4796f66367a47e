// Keeps the odds of the game on the screen up to date, for as long as they are wanted.

import { effect, untracked } from '@preact/signals';
import { oddsOverlay, type OddsWithGuess } from '../board/overlays/odds.ts';
import { LINGER_MS } from '../data/engine/engine.ts';
import { say } from '../platform/language.ts';
import { withConsent } from './consent.tsx';
import type { PlayArea } from './play-area.ts';

export function showOdds(play: PlayArea): void {
  const { aids, controller, ui } = play;
  withConsent(play, { title: 'command.odds', action: 'aid.showOdds' }, () => {
    const life = new AbortController();
    aids.end('odds');
    controller.session.useAid('odds');
    aids.odds.value = { life };
    ui.announce(say('aid.oddsOn'));
    const stop = effect(() => {
      const thinking = new AbortController();
      if (aids.evidence.value) void untracked(() => update(play, life, thinking.signal));
      return () => thinking.abort();
    });
    life.signal.addEventListener('abort', stop);
  });
}

async function update(
  { aids, controller, data }: PlayArea,
  life: AbortController,
  cancel: AbortSignal,
): Promise<void> {
  const { position, dealt, over } = controller.session.game;
  const outdated = aids.odds.value;
  const clear = (): unknown => aids.odds.value === outdated && (aids.odds.value = { life });
  if (over || !dealt) return void clear();
  setTimeout(clear, LINGER_MS);
  const odds = await data.engine.run((tasks) => tasks.odds(position), cancel);
  if (!odds) {
    if (!cancel.aborted) aids.end('odds');
    return;
  }
  const show = (shown: OddsWithGuess): void => {
    aids.odds.value = { life, overlay: oddsOverlay(position, shown), odds: shown };
  };
  show(odds);
  if (odds.risks.includes(0)) return;
  // The best guess can take far longer to find than the odds.
  const best = await data.engine.run((tasks) => tasks.bestGuess(position), cancel);
  if (best !== undefined) show({ ...odds, best });
}
