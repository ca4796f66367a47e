import { createReadStream, readFileSync, statSync } from 'node:fs';
import { InputError } from '../core/input-error.ts';
import { checkLimit } from '../formats/limits.ts';
import { UnclearText } from '../formats/typed/typed.ts';
import { inEnglish } from '../messages/english.ts';
import { message } from '../messages/message.ts';
import { causeOf, fileError, type Causes } from './command-error.ts';

export const READ_CAUSES: Causes = {
  ENOENT: 'file.missing',
  ENOTDIR: 'file.missing',
  EISDIR: 'file.isFolder',
  EACCES: 'file.mayNotRead',
};

/** Passes the bytes of a file, or of stdin for `-`, to `use`. Any fault in them names the file. */
export async function withInput<T>(
  path: string,
  use: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> {
  const bytes = await read(path).catch((error: unknown) => {
    throw fileError(path, causeOf(error, READ_CAUSES));
  });
  try {
    return await use(bytes);
  } catch (error) {
    if (error instanceof UnclearText) {
      throw fileError(path, `${error.message} ${inEnglish(message('command.chooseReading'))}`);
    }
    throw error instanceof InputError ? fileError(path, error.message) : error;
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
