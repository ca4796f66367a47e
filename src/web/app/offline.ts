import { languageCode, say } from '../platform/language.ts';
import type { Ui } from '../ui/ui.ts';

/**
 * Has the service worker keep the whole app, in the page's language. A new version waits until every
 * tab of the old one has closed, so it never interrupts a game or takes away files that an open tab
 * may yet ask for.
 */
export async function keepOffline({ notify }: Ui): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  try {
    const { waiting } = await navigator.serviceWorker.register('sw.js');
    // Said only at launch, when no game is running.
    if (waiting) notify(say('app.newVersion'));
    const { active } = await navigator.serviceWorker.ready;
    for (const worker of [active, waiting]) worker?.postMessage({ language: languageCode() });
  } catch {
    // Refused, as in some private windows. The app still works while it can be reached.
  }
}
