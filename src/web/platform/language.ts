// The page has one language, as it has one document, so `say` needs no handing down.

import { LANGUAGES } from 'virtual:languages';
import { message, type Message, type MessageId, type Values } from '../../messages/message.ts';
import { Translator } from '../../messages/translator.ts';
import { once } from './once.ts';

const RIGHT_TO_LEFT = ['ar'];

let language: { translator: Translator; loadLater: () => Promise<void> } | undefined;

/** Loads the words that a game needs, in the language of that code, or else in English. */
export async function loadLanguage(wanted = 'en'): Promise<void> {
  const code = Object.keys(LANGUAGES).find((each) => each === wanted) ?? 'en';
  const { first, later } = LANGUAGES[code]!;
  const translator = new Translator(code, (await first()).default);
  language = { translator, loadLater: once(async () => translator.add((await later()).default)) };
}

/** Whatever is fetched on demand waits for this too. */
export function loadLaterWords(): Promise<void> {
  return language!.loadLater();
}

export function translator(): Translator {
  return language!.translator;
}

export function direction(): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.includes(translator().locale.split('-')[0]!) ? 'rtl' : 'ltr';
}

export function say(what: MessageId | Message, values?: Values): string {
  return translator().say(typeof what === 'string' ? message(what, values) : what);
}
