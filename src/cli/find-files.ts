import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { escapePath, globSync, type GlobOptions } from 'tinyglobby';
import { message } from '../messages/message.ts';
import { causeOf, fileError, reportFailure } from './command-error.ts';
import { READ_CAUSES } from './input.ts';

/** Brackets and braces are common in the names of recordings, and so stand for themselves. */
const WILDCARDS = /([*?]+)/;

/**
 * The files that some arguments stand for. A folder stands for those in it and its subfolders that
 * are `isWanted`. Wildcards are expanded here because the shells of Windows leave them alone. An
 * argument that finds nothing is reported as a failure.
 */
export function findFiles(paths: readonly string[], isWanted: (file: string) => boolean): string[] {
  return paths.flatMap(matchesOf).flatMap((path) => {
    if (!isFolder(path)) return [path];
    const files = search(path, '**', { onlyFiles: true }).filter(isWanted);
    if (files.length === 0) reportFailure(fileError(path, message('file.emptyFolder')));
    return files;
  });
}

function matchesOf(path: string): string[] {
  if (!WILDCARDS.test(path) || existsSync(path)) return [path];
  let folder = path;
  while (WILDCARDS.test(folder) && folder !== dirname(folder)) folder = dirname(folder);
  const pattern = relative(folder, path)
    .replaceAll(sep, '/')
    .split(WILDCARDS)
    .map((part) => (WILDCARDS.test(part) ? part : escapePath(part)))
    .join('');
  // `**` finds the files of each folder itself.
  const options = { onlyFiles: pattern.includes('**') };
  const matches = isFolder(folder) ? search(folder, pattern, options) : [];
  if (matches.length === 0) reportFailure(fileError(path, message('file.noMatch')));
  return matches;
}

function search(folder: string, pattern: string, options: GlobOptions): string[] {
  const found = globSync(pattern, {
    ...options,
    cwd: folder,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
    fs: { readdirSync: listFolder as unknown as typeof readdirSync },
  });
  return found.sort().map((path) => join(folder, path));
}

/** The search would pass over a folder that it cannot read without a word. */
function listFolder(path: string): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch (error) {
    reportFailure(fileError(path, causeOf(error, READ_CAUSES)));
    return [];
  }
}

function isFolder(path: string): boolean {
  return path !== '-' && existsSync(path) && statSync(path).isDirectory();
}
