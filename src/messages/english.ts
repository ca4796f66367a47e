// The command and the library speak English, whatever the machine's language.

import type { Message } from './message.ts';
import { OUTSIDE_THE_PAGE } from './outside-the-page.ts';
import { Translator } from './translator.ts';

// Unlike `en`, this puts no comma before the "and" of a list.
export const ENGLISH = new Translator('en-GB', OUTSIDE_THE_PAGE);

export function inEnglish(message: Message): string {
  return ENGLISH.say(message);
}
