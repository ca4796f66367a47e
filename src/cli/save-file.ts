import { randomUUID } from 'node:crypto';
import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { printable } from '../core/input-error.ts';
import { CommandError } from './command-error.ts';

const CAUSES: Partial<Record<string, string>> = {
  EEXIST: 'The file exists. Add --force to replace it.',
  ENOENT: 'There is no such folder.',
  ENOTDIR: 'There is no such folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'This user may not write there.',
  EPERM: 'This user may not write there.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EFBIG: 'The file would be larger than the system allows.',
  ENAMETOOLONG: 'The name is too long.',
};

/** Writes all of a file or nothing: a failure leaves the folder as it was. */
export function saveFile(path: string, bytes: Uint8Array, replace: boolean): void {
  const draft = join(dirname(path), `.surefoot-${randomUUID()}.tmp`);
  const created: string[] = [];
  const create = (file: string): void => {
    closeSync(openSync(file, 'wx'));
    created.push(file);
  };
  try {
    create(draft);
    writeFileSync(draft, bytes, { flush: true });
    // Taking the name fails if it is taken, with no gap in which another program could slip in.
    if (!replace) create(path);
    renameSync(draft, path);
  } catch (error) {
    for (const file of created) rmSync(file, { force: true });
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(printable(`${path}: ${CAUSES[code] ?? message}`));
  }
}
