// The app's build puts this in the place of english.ts. A page words each message in the player's
// language, and so would carry the English for nothing.

import type { Message } from './message.ts';

export function inEnglish({ id }: Message): string {
  return id;
}
