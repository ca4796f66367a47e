// Decodes and reads one picture, away from the page.

import { expose, transfer } from 'comlink';
import { InputError, orRefusal } from '../../../core/input-error.ts';
import { checkPictureFile, damagedPicture } from '../../../picture/header.ts';
import { readPicture } from '../../../picture/read-picture.ts';
import type { PictureOptions, PictureReading } from '../../../picture/reading.ts';

/** An error loses its reason on the way out of a worker, so a refusal is data. */
export type PictureResult =
  | { readonly image: ImageBitmap; readonly reading: PictureReading }
  /** It has an image if the file is sound, but no board was found in it. */
  | { readonly image?: ImageBitmap; readonly refusal: InputError['reason'] };

export type ReadFile = typeof readFile;

async function readFile(
  bytes: Uint8Array<ArrayBuffer>,
  options: PictureOptions,
): Promise<PictureResult> {
  const header = orRefusal(() => checkPictureFile(bytes));
  if (header instanceof InputError) return { refusal: header.reason };
  const image = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  if (!image) return { refusal: damagedPicture().reason };
  const reading = orRefusal(() => readPicture(pixelsOf(image), options));
  const found = reading instanceof InputError ? { refusal: reading.reason } : { reading };
  return transfer({ image, ...found }, [image]);
}

function pixelsOf(image: ImageBitmap): ImageData {
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height);
}

expose(readFile);
