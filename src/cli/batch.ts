import { existsSync, statSync } from 'node:fs';
import { CommandError, reportFailure } from './command-error.ts';
import { withInput } from './input.ts';

/** Like `findFiles`, which is loaded only if there is something to search for. */
export async function filesOf(
  paths: readonly string[],
  isWanted: (file: string) => boolean,
): Promise<readonly string[]> {
  if (paths.every((path) => path === '-' || (existsSync(path) && statSync(path).isFile())))
    return paths;
  const { findFiles } = await import('./find-files.ts');
  return findFiles(paths, isWanted);
}

/**
 * Reads the files one at a time, and reports on each before the next. One that fails is named on
 * stderr and sets the exit status, and the rest are still read.
 */
export async function forEachInput<T>(
  paths: readonly string[],
  use: (bytes: Uint8Array, path: string) => T | Promise<T>,
  report: (result: T) => Promise<void>,
): Promise<void> {
  for (const path of paths) {
    let result: T;
    try {
      result = await withInput(path, (bytes) => use(bytes, path));
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      reportFailure(error);
      continue;
    }
    await report(result);
  }
}
