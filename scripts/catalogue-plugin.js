// Gives the app its languages, each in two files: the words that the first load uses, and the rest.
// Messages are parsed here, so that the page needs no parser.

import { readFileSync } from 'node:fs';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { isPlainText } from '../src/messages/plain-text.ts';
import { filesOf, languageCodes, parseCatalogue } from './catalogues.js';
import { PSEUDO_LANGUAGE } from './pseudo-language.js';

const INDEX = 'virtual:languages';
const WORDS = /^\0?virtual:words\/(first|later)\.(.+)$/;
/** Only a damaged store makes the first load's code say these, and it then fetches them. */
const BAD_INPUT = /^error\.(?!stop\.)/;
const KEEPER = new URL('../src/web/keep-words.js', import.meta.url);

/** @returns {import('vite').Plugin} */
export function catalogues() {
  let isBuilding = false;
  return {
    name: 'catalogues',
    configResolved: ({ command }) => void (isBuilding = command === 'build'),
    resolveId: (id) => (id === INDEX || WORDS.test(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${INDEX}`) return indexModule();
      const [, stage, code] = WORDS.exec(id) ?? [];
      if (!code) return undefined;
      for (const file of filesOf(code)) this.addWatchFile(file);
      const words = isBuilding ? '__WORDS__' : wordsAsJson(code, () => true);
      // Each language names its own second file, so that the first load lists only one.
      const later = `export const later = () => import('virtual:words/later.${code}');`;
      return `export const words = ${words}; ${stage === 'first' ? later : ''}`;
    },
    // Only now is it known what code the first load holds, and so which ids.
    renderChunk(source, { facadeModuleId }, _, { chunks }) {
      const [, stage, code] = WORDS.exec(facadeModuleId ?? '') ?? [];
      if (!code) return undefined;
      const firstIds = literalsInFirstLoad(chunks);
      /** @param {string} id */
      const isFirst = (id) => firstIds.has(id) && !BAD_INPUT.test(id);
      const words = wordsAsJson(code, (id) => isFirst(id) === (stage === 'first'));
      return source.replace('__WORDS__', () => words);
    },
    generateBundle(_, bundle) {
      const files = Object.keys(bundle).filter((file) => file.startsWith('words/'));
      const source = `const WORD_FILES = ${JSON.stringify(files)};\n${readFileSync(KEEPER, 'utf8')}`;
      this.emitFile({ type: 'asset', fileName: 'keep-words.js', source });
    },
  };
}

/**
 * Gives each language a folder, by which the service worker tells them apart.
 *
 * @param {import('vite').Rolldown.PreRenderedChunk} chunk
 */
export function chunkFileNames({ facadeModuleId }) {
  const code = WORDS.exec(facadeModuleId ?? '')?.[2];
  return code ? `words/${code}/[hash].js` : 'assets/[name]-[hash].js';
}

function indexModule() {
  const entries = [...languageCodes(), PSEUDO_LANGUAGE].map(
    (code) => `'${code}': () => import('virtual:words/first.${code}')`,
  );
  return `export const LANGUAGES = { ${entries.join()} };
    export const OFFERED = ${JSON.stringify(languageCodes())};`;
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

/**
 * @param {string} code
 * @param {(id: string) => boolean} isWanted
 */
function wordsAsJson(code, isWanted) {
  const entries = Object.entries(parseCatalogue(code))
    .filter(([id]) => isWanted(id))
    .map(([id, elements]) => {
      const [only] = elements;
      // Most messages are bare text, which is smaller and quicker as a string.
      const isBare = elements.length === 1 && only?.type === TYPE.literal;
      return [id, isBare && isPlainText(only.value) ? only.value : elements];
    });
  return JSON.stringify(Object.fromEntries(entries));
}
