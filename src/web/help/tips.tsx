import type { JSX } from 'preact';
import { device, settings } from '../settings/settings.ts';
import { gesturesOf } from './gestures.ts';
import { showHowToPlay } from './screens.tsx';

/** The game in three lines, for beside the board. */
export function Tips({ practice }: { practice: boolean }): JSX.Element {
  const { open, flag, chord } = gesturesOf(device.value, settings.value.clickChords);
  return (
    <section class="tips card stack" aria-label="Tips">
      <div>
        <h2>{practice ? 'Practice' : 'Clear the field'}</h2>
        <small>
          {practice ? 'This game is not ranked.' : 'A number counts the mines that touch it.'}
        </small>
      </div>
      <p>
        <b>{open}</b> to open a cell.
      </p>
      <p>
        <b>{flag}</b> to flag a mine.
      </p>
      <p>
        <b>{chord}</b> that has all its flags to open the rest around it.
      </p>
      <div class="row">
        <button type="button" class="link" onClick={showHowToPlay}>
          Learn the rules
        </button>
      </div>
    </section>
  );
}
