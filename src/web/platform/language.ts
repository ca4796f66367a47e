// The page has one language, as it has one document, so `say` needs no handing down.

import { LANGUAGES } from 'virtual:languages';
import { message, type Message, type MessageId, type Values } from '../../messages/message.ts';
import { Translator } from '../../messages/translator.ts';
import { chooseLanguage, directionOf, localeOf } from './locale.ts';
import { once } from './once.ts';

let language: { code: string; translator: Translator; loadLater: () => Promise<void> } | undefined;

/** Loads the words that a game needs, in the language asked for, or else in the browser's. */
export async function loadLanguage(
  asked: readonly string[] = [],
  browserTags: readonly string[] = [],
): Promise<void> {
  const load = async (code: string): Promise<void> => {
    const { words, later } = await LANGUAGES[code]!();
    const translator = new Translator(localeOf(code, browserTags), words);
    const loadLater = once(async () => translator.add((await later()).words));
    language = { code, translator, loadLater };
  };
  // Offline, there is only English and what has been used before.
  await load(chooseLanguage([...asked, ...browserTags], Object.keys(LANGUAGES))).catch(() =>
    load('en'),
  );
}

/** Whatever is fetched on demand waits for this too. */
export function loadLaterWords(): Promise<void> {
  return language!.loadLater();
}

export function languageCode(): string {
  return language!.code;
}

export function translator(): Translator {
  return language!.translator;
}

export function direction(): 'ltr' | 'rtl' {
  return directionOf(languageCode());
}

export function say(what: MessageId | Message, values?: Values): string {
  return translator().say(typeof what === 'string' ? message(what, values) : what);
}
