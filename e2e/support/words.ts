import { parse } from '@formatjs/icu-messageformat-parser';
import { PSEUDO_LANGUAGE, pseudoMessage } from '../../scripts/pseudo-language.js';
import { CATALOGUE } from '../../src/messages/catalogue.ts';
import { Translator } from '../../src/messages/translator.ts';

/** Gives a message as the page shows it, in English or the pseudo-language. */
export function wordsIn(language) {
  return (id, values) => {
    const source =
      language === PSEUDO_LANGUAGE ? pseudoMessage(parse(CATALOGUE[id])) : CATALOGUE[id];
    return new Translator(language, { [id]: source }).say({ id, values });
  };
}
