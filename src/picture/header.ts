// A picture's kind and size, from its first bytes, so that a huge one is refused before decoding.

import { InputError } from '../core/input-error.ts';
import { message } from '../messages/message.ts';

/** Room for an 8K screen. */
export const MAX_PIXELS = 36_000_000;

export type PictureFormat = 'png' | 'jpeg' | 'webp';

export interface PictureHeader {
  readonly format: PictureFormat;
  readonly width: number;
  readonly height: number;
}

type Size = [width: number, height: number];

/** Undefined for any other kind of file. Twelve bytes are enough. */
export function pictureFormat(bytes: Uint8Array): PictureFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith('\x89PNG')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  return start.startsWith('RIFF') && start.endsWith('WEBP') ? 'webp' : undefined;
}

/** Refuses a file that is no picture, has a damaged header, or is past `MAX_PIXELS`. */
export function checkPictureFile(bytes: Uint8Array): PictureHeader {
  const format = pictureFormat(bytes);
  if (!format) throw new InputError('file', 'picture', message('picture.unknownFormat'));
  const [width, height] = sizeOf(format, bytes);
  checkPictureSize(width, height);
  return { format, width, height };
}

export function checkPictureSize(width: number, height: number): void {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) throw damagedPicture();
  if (width * height <= MAX_PIXELS) return;
  const values = { width, height, limit: MAX_PIXELS / 1e6 };
  throw new InputError('size', 'picture', message('picture.tooLarge', values));
}

export function damagedPicture(): InputError {
  return new InputError('file', 'picture', message('picture.damaged'));
}

function sizeOf(format: PictureFormat, bytes: Uint8Array): Size {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    return { png: pngSize, jpeg: jpegSize, webp: webpSize }[format](view);
  } catch (error) {
    // The header ran past the end of the file.
    throw error instanceof RangeError ? damagedPicture() : error;
  }
}

function pngSize(view: DataView): Size {
  return [view.getUint32(16), view.getUint32(20)];
}

const JPEG_FRAMES = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

function jpegSize(view: DataView): Size {
  let at = 2;
  while (view.getUint8(at) === 0xff) {
    const marker = view.getUint8(at + 1);
    if (JPEG_FRAMES.includes(marker)) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    const isPadding = marker === 0xff;
    at += isPadding ? 1 : 2 + view.getUint16(at + 2);
  }
  throw damagedPicture();
}

function webpSize(view: DataView): Size {
  const bits = (at: number, from: number, count: number): number =>
    (view.getUint32(at, true) >>> from) % 2 ** count;
  switch (String.fromCharCode(view.getUint8(15))) {
    case 'X':
      return [bits(24, 0, 24) + 1, bits(26, 8, 24) + 1];
    case 'L':
      return [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1];
    default:
      return [bits(26, 0, 14), bits(26, 16, 14)];
  }
}
