import type { JSX } from 'preact';
import { session } from '../play/current.ts';
import { changeSettings, settings } from '../settings/settings.ts';
import { askFirst } from '../ui/confirm.tsx';
import { Toggle } from '../ui/fields.tsx';
import { notify } from '../ui/notices.tsx';

/** Runs an aid, having first said what it will cost if the game is still ranked. */
export function withConsent(aid: { title: string; action: string }, run: () => void): void {
  const playing = session.value;
  const { ranked, over } = playing.game;
  if (ranked && settings.value.askBeforeAids) {
    const text = over
      ? 'The loss stays in your record, and you go on from before it as practice.'
      : 'This makes the game practice: it will not count for scores, win rate or streaks.';
    askFirst({ ...aid, text, option: <AskAgain />, run: () => session.value === playing && run() });
    return;
  }
  if (ranked) notify('This game is now practice.');
  run();
}

function AskAgain(): JSX.Element {
  return (
    <Toggle
      label="Do not ask again"
      checked={!settings.value.askBeforeAids}
      onChange={(checked) => changeSettings({ askBeforeAids: !checked })}
    />
  );
}
