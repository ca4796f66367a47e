import { createReadStream, readFileSync, statSync } from 'node:fs';
import { InputError, printable } from '../core/input-error.ts';
import { checkLimit } from '../formats/limits.ts';
import { CommandError } from './command-error.ts';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'This user may not read the file.',
};

/** Passes the bytes of a file, or of stdin for `-`, to `use`. Any fault in them names the file. */
export async function withInput<T>(path: string, use: (bytes: Uint8Array) => T): Promise<T> {
  const fail = (cause: string): never => {
    throw new CommandError(printable(`${path === '-' ? 'stdin' : path}: ${cause}`));
  };
  const bytes = await read(path).catch((error: unknown) => {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return fail(CAUSES[code] ?? message);
  });
  try {
    return use(bytes);
  } catch (error) {
    if (error instanceof InputError) return fail(error.message);
    throw error;
  }
}

async function read(path: string): Promise<Uint8Array> {
  const stats = path === '-' ? undefined : statSync(path);
  if (stats?.isFile()) {
    // For a batch of small files, a stream each would cost more than the parsing.
    checkLimit('file', stats.size);
    return readFileSync(path);
  }
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    chunks.push(chunk as Buffer);
    length += (chunk as Buffer).length;
    checkLimit('file', length);
  }
  return Buffer.concat(chunks);
}
