import { computed } from '@preact/signals';
import type { Router } from '../platform/router.ts';
import { createAnnouncer, type Announcer } from './announcer.ts';
import { createDialogs, type Dialogs } from './dialogs.ts';
import { createNotices, type Notices } from './notices.ts';

/** The ways to address the player, and to take them somewhere. */
export type Ui = Router & Dialogs & Notices & Announcer;

export function createUi(router: Router): Ui {
  const dialogs = createDialogs();
  // A dialog belongs to the screen that it was opened on.
  computed(() => router.route.value.screen).subscribe(dialogs.closeAllDialogs);
  return { ...router, ...dialogs, ...createNotices(), ...createAnnouncer() };
}
