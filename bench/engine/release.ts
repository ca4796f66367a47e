import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as own from '../../src/index.ts';

/** The calls that are measured against a release's. */
export type Library = Pick<typeof own, 'analyze' | 'bestMove' | 'parsePosition'>;

/** The library of the built release in the folder that `SUREFOOT_BASELINE` names, if it is set. */
export async function loadRelease(): Promise<Library | undefined> {
  const folder = process.env.SUREFOOT_BASELINE;
  if (!folder) return undefined;
  return (await import(pathToFileURL(resolve(folder, 'dist/library/index.js')).href)) as Library;
}
