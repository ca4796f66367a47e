// Reads the catalogues in src/messages, for the build and the tests.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';
import { ROOT } from './checkout.js';
import { PSEUDO_LANGUAGE, pseudoMessage } from './pseudo-language.js';

const MESSAGES = join(ROOT, 'src/messages');
/** The command and the library speak only English. */
const NOT_IN_THE_PAGE = ['bots.json', 'command.json', 'host.json', 'library.json', 'story.json'];

/** The code of each language that has a folder. */
export function languageCodes() {
  return readdirSync(MESSAGES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
}

/** @param {string} code */
export function filesOf(code) {
  const folder = join(MESSAGES, code === PSEUDO_LANGUAGE ? 'en' : code);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json') && !NOT_IN_THE_PAGE.includes(file))
    .map((file) => join(folder, file));
}

/**
 * The page's messages by id, as they are written.
 *
 * @param {string} code
 * @returns {Record<string, string>}
 */
export function readCatalogue(code) {
  return Object.assign({}, ...filesOf(code).map((file) => JSON.parse(readFileSync(file, 'utf8'))));
}

/**
 * The page's messages by id, parsed. English fills the gaps, so that a translation can be tried
 * before it is whole.
 *
 * @param {string} code
 */
export function parseCatalogue(code) {
  const translated = readCatalogue(code);
  return Object.fromEntries(
    Object.entries(readCatalogue('en')).map(([id, english]) => {
      const elements = parse(translated[id] ?? english);
      return [id, code === PSEUDO_LANGUAGE ? pseudoMessage(elements) : elements];
    }),
  );
}
