// Gives the app its languages. Messages are parsed here, so that the page needs no parser.

import { readdirSync, readFileSync } from 'node:fs';
import { join, parse as parsePath } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';
import { ROOT } from './checkout.js';
import { PSEUDO_LANGUAGE, pseudoMessage } from './pseudo-language.js';

const MESSAGES = join(ROOT, 'src/messages');
/** The parts that load before the first move. */
const FIRST = ['common', 'shell', 'board', 'play', 'metrics'];
const NOT_IN_THE_PAGE = ['command', 'library'];

const INDEX = 'virtual:languages';
const CATALOGUE = /^\0?virtual:words\/(first|later)\.(.+)$/;

/** @returns {import('vite').Plugin} */
export function catalogues() {
  return {
    name: 'catalogues',
    resolveId: (id) => (id === INDEX || CATALOGUE.test(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${INDEX}`) return indexModule();
      const [, stage, code] = CATALOGUE.exec(id) ?? [];
      if (!stage || !code) return undefined;
      const files = filesOf(code === PSEUDO_LANGUAGE ? 'en' : code, stage === 'first');
      for (const file of files) this.addWatchFile(file);
      return catalogueModule(files, code === PSEUDO_LANGUAGE ? pseudoMessage : (same) => same);
    },
  };
}

function indexModule() {
  const folders = readdirSync(MESSAGES, { withFileTypes: true }).filter((it) => it.isDirectory());
  const entries = [...folders.map(({ name }) => name), PSEUDO_LANGUAGE].map(
    (code) => `'${code}': {
      first: () => import('virtual:words/first.${code}'),
      later: () => import('virtual:words/later.${code}'),
    }`,
  );
  return `export const LANGUAGES = { ${entries.join()} };`;
}

/**
 * @param {string} code
 * @param {boolean} isFirst
 */
function filesOf(code, isFirst) {
  return readdirSync(join(MESSAGES, code))
    .filter((file) => {
      const part = parsePath(file).name;
      return !NOT_IN_THE_PAGE.includes(part) && FIRST.includes(part) === isFirst;
    })
    .map((file) => join(MESSAGES, code, file));
}

/**
 * @param {string[]} files
 * @param {typeof pseudoMessage} translate
 */
function catalogueModule(files, translate) {
  const entries = files
    .flatMap((file) => Object.entries(JSON.parse(readFileSync(file, 'utf8'))))
    .map(([id, text]) => [id, translate(parse(text))]);
  return `export default ${JSON.stringify(Object.fromEntries(entries))};`;
}
