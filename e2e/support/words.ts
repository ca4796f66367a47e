import { parseCatalogue } from '../../scripts/catalogues.js';
import { Translator } from '../../src/messages/translator.ts';

/** Gives a message as the page shows it in that language. */
export function wordsIn(language) {
  const translator = new Translator(language, parseCatalogue(language));
  return (id, values) => translator.say({ id, values });
}
