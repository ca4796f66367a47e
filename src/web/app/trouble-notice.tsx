import type { JSX } from 'preact';
import { counted } from '../../core/words.ts';
import { retrySaving } from '../play/autosave.ts';
import { damageFound } from '../storage/damaged.ts';
import { trouble, TROUBLES } from '../storage/trouble.ts';
import { warn } from '../ui/notices.tsx';
import { saveToFile } from './screens.tsx';

/** Stays for as long as nothing is being saved. */
export function TroubleNotice(): JSX.Element | null {
  if (!trouble.value) return null;
  return (
    <div class="trouble card stack" role="alert">
      <p>
        <b class="fault">Your game is not being saved.</b> {TROUBLES[trouble.value]}
      </p>
      <div class="row">
        <button type="button" onClick={saveToFile}>
          Save to file
        </button>
        <button type="button" onClick={retrySaving}>
          Try again
        </button>
      </div>
    </div>
  );
}

damageFound.subscribe((count) => {
  if (count > 0)
    warn(
      `Set aside ${counted(count, 'damaged item')} from storage. The rest is safe. See Backup in the Game menu.`,
    );
});
