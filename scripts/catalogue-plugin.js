// Gives the app its languages, each in two files: the words that the first load uses, and the rest.
// Messages are parsed here, so that the page needs no parser.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { isPlainText } from '../src/messages/plain-text.ts';
import { ROOT } from './checkout.js';
import { PSEUDO_LANGUAGE, pseudoMessage } from './pseudo-language.js';

const MESSAGES = join(ROOT, 'src/messages');
const NOT_IN_THE_PAGE = ['bots.json', 'command.json', 'host.json', 'library.json'];

const INDEX = 'virtual:languages';
const WORDS = /^\0?virtual:words\/(first|later)\.(.+)$/;

/** @returns {import('vite').Plugin} */
export function catalogues() {
  return {
    name: 'catalogues',
    resolveId: (id) => (id === INDEX || WORDS.test(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${INDEX}`) return indexModule();
      const code = WORDS.exec(id)?.[2];
      if (!code) return undefined;
      for (const file of filesOf(code)) this.addWatchFile(file);
      return wordsModule(code, () => true);
    },
    // Only now is it known what code the first load holds, and so which ids.
    renderChunk(_, { facadeModuleId }, __, { chunks }) {
      const [, stage, code] = WORDS.exec(facadeModuleId ?? '') ?? [];
      if (!code) return undefined;
      const firstIds = literalsInFirstLoad(chunks);
      return wordsModule(code, (id) => firstIds.has(id) === (stage === 'first'));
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

/** @param {Record<string, import('vite').Rolldown.RenderedChunk>} chunks */
function literalsInFirstLoad(chunks) {
  const first = new Set(Object.values(chunks).filter(({ isEntry }) => isEntry));
  for (const { imports } of first) {
    for (const name of imports) if (chunks[name]) first.add(chunks[name]);
  }
  const source = [...first].flatMap(({ modules }) => Object.values(modules).map((it) => it.code));
  return new Set(source.join().match(/(?<=["'`])[\w.-]+(?=["'`])/g));
}

/** @param {string} code */
function filesOf(code) {
  const folder = join(MESSAGES, code === PSEUDO_LANGUAGE ? 'en' : code);
  return readdirSync(folder)
    .filter((file) => !NOT_IN_THE_PAGE.includes(file))
    .map((file) => join(folder, file));
}

/**
 * @param {string} code
 * @param {(id: string) => boolean} isWanted
 */
function wordsModule(code, isWanted) {
  const entries = filesOf(code)
    .flatMap((file) => Object.entries(JSON.parse(readFileSync(file, 'utf8'))))
    .filter(([id]) => isWanted(id))
    .map(([id, text]) => {
      const elements = code === PSEUDO_LANGUAGE ? pseudoMessage(parse(text)) : parse(text);
      const [only] = elements;
      // Most messages are bare text, which is smaller and quicker as a string.
      const isBare = elements.length === 1 && only?.type === TYPE.literal;
      return [id, isBare && isPlainText(only.value) ? only.value : elements];
    });
  return `export default ${JSON.stringify(Object.fromEntries(entries))};`;
}
