import { cellAt, cellName, type Cell, type Grid } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import type { FileContent } from '../formats/content.ts';
import { allOf, message, type Message } from '../messages/message.ts';
import { pictureFormat } from '../picture/header.ts';
import { positionRead } from '../picture/position.ts';
import { decodePicture } from './decode-picture.ts';

const MOST_NAMED = 5;

/** The position in a picture, or undefined for any other file. Only a picture loads the reader. */
export async function pictureIn(
  bytes: Uint8Array,
): Promise<(FileContent & { kind: 'position' }) | undefined> {
  const format = pictureFormat(bytes);
  if (!format) return undefined;
  if (format === 'webp') throw new InputError('file', 'picture', message('picture.webp'));
  const picture = await decodePicture(bytes);
  const { readPicture } = await import('../picture/read-picture.ts');
  const reading = readPicture(picture);
  const position = positionRead(reading);
  const doubtful = reading.doubtful.map((point) => cellAt(position, point));
  return { format, kind: 'position', position, doubtful };
}

/** One note, or none if nothing is in doubt. */
export function describeDoubts(grid: Grid, doubtful: readonly Cell[]): Message[] {
  if (doubtful.length === 0) return [];
  if (doubtful.length > MOST_NAMED)
    return [message('picture.manyDoubts', { count: doubtful.length })];
  const cells = allOf(doubtful.map((cell) => cellName(grid, cell)));
  return [message('picture.doubts', { cells })];
}
