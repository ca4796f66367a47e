import { notify } from '../ui/notices.tsx';

/**
 * Has the service worker keep the whole app. A new version waits until every tab of the old one has
 * closed, so it never interrupts a game or takes away files that an open tab may yet ask for.
 */
export async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  try {
    const { waiting } = await navigator.serviceWorker.register('sw.js');
    // Said only at launch, when no game is running.
    if (waiting)
      notify('A new version is ready. It starts once every Surefoot tab has been closed.');
  } catch {
    // Refused, as in some private windows. The app still works while it can be reached.
  }
}
