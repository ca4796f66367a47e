// Brings a checkout up to date. A fresh clone has no packages, so this imports only from Node.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const BUILD_INPUTS = [
  'src',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'vite.config.ts',
  'vite.node.config.ts',
];

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a script with this same Node, which needs no shell on any system. Ends the process if the
 * script fails.
 *
 * @param {string} script
 * @param {string[]} args
 */
export function runNode(script, ...args) {
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the packages, unless they already match the lockfile. */
export function install() {
  checkNodeVersion();
  whenChanged(['package-lock.json'], 'node_modules', () => {
    console.error('Installing the packages that Surefoot is built with…');
    const npm = process.env.npm_execpath ?? fail('Run this through npm, such as `npm start`.');
    // Scripts are ignored because `prepare` would lead back here. The other flags undo what an
    // outer `npm install --global`, `--omit=dev` or `npm pack --dry-run` passes down.
    const flags = ['--ignore-scripts', '--include=dev', '--global=false', '--no-dry-run'];
    const quiet = ['--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];
    runNode(npm, 'ci', '--prefix', ROOT, ...flags, ...quiet);
  });
}

/** Records that npm itself has just installed the packages. */
export function noteInstalled() {
  writeFileSync(stampOf('node_modules'), fingerprint(['package-lock.json']));
}

/** Builds the app, the command and the library, unless they already match the sources. */
export function build({ force = false } = {}) {
  if (force) rmSync(stampOf('dist'), { force: true });
  whenChanged(BUILD_INPUTS, 'dist', () => {
    console.error('Building Surefoot…');
    rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
    const vite = ['build', '--logLevel', 'warn'];
    runNode('node_modules/vite/bin/vite.js', ...vite);
    runNode('node_modules/vite/bin/vite.js', ...vite, '-c', 'vite.node.config.ts', '--mode', 'cli');
    runNode(
      'node_modules/vite/bin/vite.js',
      ...vite,
      '-c',
      'vite.node.config.ts',
      '--mode',
      'library',
    );
    runNode('node_modules/typescript/bin/tsc', '-p', 'src/tsconfig.types.json');
  });
}

function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`Building Surefoot needs Node 20.19+ or 22.12+, and this is ${process.version}.`);
}

/**
 * Calls `make` unless `folder` was made from `inputs` as they are now.
 *
 * @param {string[]} inputs
 * @param {string} folder
 * @param {() => void} make
 */
function whenChanged(inputs, folder, make) {
  const stamp = stampOf(folder);
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  make();
  writeFileSync(stamp, current);
}

/** @param {string} folder */
function stampOf(folder) {
  return join(ROOT, folder, '.stamp');
}

/** @param {string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn).sort()) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesIn(join(path, name)));
}
