import { settings } from '../settings/settings.ts';
import { session } from './current.ts';

export function pauseWhenAway(): void {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) session.value.pause();
  });
  addEventListener('blur', () => {
    if (settings.value.pauseOnBlur) session.value.pause();
  });
}
