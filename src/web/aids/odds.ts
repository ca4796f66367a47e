// Keeps the odds of the game on the screen up to date, for as long as they are wanted.

import { effect, untracked } from '@preact/signals';
import { engine, LINGER_MS } from '../engine/engine.ts';
import { oddsOverlay } from '../overlays/odds.ts';
import { session } from '../play/current.ts';
import { announce } from '../ui/status.tsx';
import { withConsent } from './consent.tsx';
import { evidence } from './evidence.ts';
import { shownOdds, wantsOdds } from './state.ts';

export function showOdds(): void {
  withConsent({ title: 'Odds', action: 'Show the odds' }, () => {
    session.value.useAid('odds');
    wantsOdds.value = true;
    announce('Odds on. Each covered cell gives its chance of a mine.');
  });
}

async function update(cancel: AbortSignal): Promise<void> {
  const { position, record } = session.value.game;
  if (!record.layout) return;
  const odds = await engine.run((tasks) => tasks.odds(position), cancel);
  if (odds) shownOdds.value = { overlay: oddsOverlay(position, odds), exact: odds.exact };
  else if (!cancel.aborted) wantsOdds.value = false;
}

// Left on, they would make every new game practice.
session.subscribe(() => (wantsOdds.value = false));

effect(() => {
  const thinking = new AbortController();
  const outdated = shownOdds.peek();
  const clear = (): unknown => shownOdds.peek() === outdated && (shownOdds.value = undefined);
  if (wantsOdds.value && evidence.value && untracked(() => !session.value.game.over)) {
    setTimeout(clear, LINGER_MS);
    void untracked(() => update(thinking.signal));
  } else {
    clear();
  }
  return () => thinking.abort();
});
