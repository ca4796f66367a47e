import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

function textOf(folder, isWanted) {
  const files = readdirSync(folder, { recursive: true }).filter(isWanted);
  return files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
}

const codeOf = (part) => textOf(`dist/${part}`, (file) => file.endsWith('.js'));
const namesIn = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

/** The text of each package's licence, by its name. */
function noticesOf(part) {
  const text = readFileSync(`dist/${part}/licences.txt`, 'utf8');
  const [, ...pieces] = text.split(/^## (\S+) \d.*$/m);
  return new Map(pieces.flatMap((name, at) => (at % 2 === 0 ? [[name, pieces[at + 1]]] : [])));
}

function expectListed(part, names) {
  const notices = noticesOf(part);
  expect(names.length).toBeGreaterThan(2);
  expect(names.filter((name) => !notices.has(name))).toEqual([]);
}

test.each(['cli', 'library'])('the licences of %s list each package in its code', (part) => {
  expectListed(part, namesIn(codeOf(part), /^\/\/.*node_modules\/((?:@.+?\/)?.+?)\//gm));
});

test('those of the app list what it imports, and its service worker', () => {
  const source = textOf('src/web', (file) => /(?<!\.test|\.d)\.tsx?$/.test(file));
  expectListed('web', namesIn(source, /^import (?!type).* from '((?:@[\w-]+\/)?[\w-]+)['/]/gm));
  const workbox = namesIn(codeOf('web'), /workbox:([a-z-]+):\d/g).map((name) => `workbox-${name}`);
  expectListed('web', workbox);
});

test.each(['cli', 'library', 'web'])('each licence of %s has its text', (part) => {
  const isWhole = (text) => /copyright/i.test(text) && /permission|redistribution/i.test(text);
  expect([...noticesOf(part)].filter(([, text]) => !isWhole(text))).toEqual([]);
});

test('a package with no licence file is credited to its author', () => {
  expect(noticesOf('cli').get('sirv')).toContain('Copyright (c) Luke Edwards');
});
