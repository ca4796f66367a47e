import { randomUUID } from 'node:crypto';
import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, fileError, type Causes } from './command-error.ts';

export const WRITE_CAUSES: Causes = {
  EEXIST: 'file.exists',
  ENOENT: 'file.noFolder',
  ENOTDIR: 'file.noFolder',
  EISDIR: 'file.isFolder',
  EACCES: 'file.mayNotWrite',
  EPERM: 'file.mayNotWrite',
  EROFS: 'file.readOnly',
  ENOSPC: 'file.diskFull',
  EFBIG: 'file.tooLarge',
  ENAMETOOLONG: 'file.longName',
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
    throw fileError(path, causeOf(error, WRITE_CAUSES));
  }
}
