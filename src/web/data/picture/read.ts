import { wrap } from 'comlink';
import { checkLimit } from '../../../formats/limits.ts';
import { pictureFormat } from '../../../picture/header.ts';
import type { PictureOptions } from '../../../picture/reading.ts';
import type { PictureResult, ReadFile } from './worker.ts';

/** A worker that the browser ends for want of memory says nothing, so silence counts as failure. */
const PATIENCE_MS = 60_000;

/** A file that only claims to be one counts too, so that it is refused as a picture. */
export async function isPicture(file: File): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  return pictureFormat(start) !== undefined || file.type.startsWith('image/');
}

/**
 * Reads a picture in a worker of its own, which ends with the job and so gives its memory back.
 * Resolves to nothing if the worker failed, or the job was cancelled.
 */
export async function readPictureFile(
  file: Blob,
  options: PictureOptions,
  cancel: AbortSignal,
): Promise<PictureResult | undefined> {
  checkLimit('file', file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (cancel.aborted) return undefined;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<undefined>((resolve) => {
    const stop = (): void => resolve(undefined);
    worker.addEventListener('error', stop);
    cancel.addEventListener('abort', stop);
    setTimeout(stop, PATIENCE_MS);
  });
  try {
    return await Promise.race([wrap<ReadFile>(worker)(bytes, options), stopped]);
  } catch (error) {
    console.error(error);
    return undefined;
  } finally {
    worker.terminate();
  }
}
