// The built package, found as a project that depends on it would find it.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

export const PACKAGE = resolve(process.env.SUREFOOT_PACKAGE ?? beside('../..'));
const manifest = join(PACKAGE, 'package.json');

export const LIBRARY = createRequire(manifest).resolve('surefoot');
export const COMMAND = join(PACKAGE, JSON.parse(readFileSync(manifest, 'utf8')).bin.surefoot);

export const SAMPLES = beside('../samples');
export const sample = (name) => readFileSync(join(SAMPLES, name), 'utf8');

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The game files that the sample backup holds. */
export const backedUpGames = () =>
  jsonLines(sample('backup-1.jsonl')).flatMap(({ game }) => game ?? []);
