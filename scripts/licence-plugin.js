// Writes licences.txt, with the notice of each package in a build. Vite's own list misses the code
// of workers, and leaves a package blank if it came with no licence file.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './checkout.js';

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;

/**
 * @param {string[]} [others] Packages that another tool adds to the build.
 * @returns {Record<'collect' | 'write', () => import('vite').Plugin>} The build of a worker takes
 *   `collect`, and the main build `write`.
 */
export function licences(others = []) {
  const folders = new Set(others.map((name) => join(ROOT, 'node_modules', name)));

  /** @param {import('vite').Rolldown.OutputBundle} bundle */
  function addPackagesOf(bundle) {
    const ids = Object.values(bundle).flatMap((file) =>
      file.type === 'chunk' ? file.moduleIds : [],
    );
    for (const id of ids) {
      const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
      if (folder && !id.startsWith('\0')) folders.add(join(folder));
    }
  }

  return {
    collect: () => ({
      name: 'collect-licences',
      generateBundle: (_, bundle) => addPackagesOf(bundle),
    }),
    write: () => ({
      name: 'write-licences',
      generateBundle(_, bundle) {
        addPackagesOf(bundle);
        const notices = [...folders].map(noticeOf).sort();
        const source = `${['# The packages that Surefoot includes', ...notices].join('\n\n')}\n`;
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
      },
    }),
  };
}

/** @param {string} folder */
function noticeOf(folder) {
  /** @param {string} file */
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const text = files.map(read).join('\n\n') || (license === 'MIT' && author && mitLicence(author));
  if (!text) throw new Error(`The package ${name} has no licence text, and so cannot be bundled.`);
  return `## ${name} ${version} (${license})\n\n${text}`;
}

/**
 * The standard text, which Surefoot's own licence is too.
 *
 * @param {string | { name: string }} author
 */
function mitLicence(author) {
  const holder = typeof author === 'string' ? author : author.name;
  const text = readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim();
  return text.replace(/^Copyright .*/m, () => `Copyright (c) ${holder}`);
}
