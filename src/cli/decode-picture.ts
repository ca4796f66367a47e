import { checkPictureFile, damagedPicture, MAX_PIXELS } from '../picture/header.ts';
import type { Picture } from '../picture/reading.ts';

/** The pixels of a PNG or JPEG file. Each decoder is loaded only when it is needed. */
export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
  const { format } = checkPictureFile(bytes);

  const decode = await (format === 'png' ? pngDecoder() : jpegDecoder());
  try {
    return decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    throw damagedPicture();
  }
}

const PNG_END = Buffer.from('0000000049454e44ae426082', 'hex');

type Decoder = (bytes: Buffer) => Picture;

async function pngDecoder(): Promise<Decoder> {
  const { PNG } = await import('pngjs');
  // Some programs leave bytes after the last chunk, which the decoder would refuse.
  return (bytes) => PNG.sync.read(bytes.subarray(0, bytes.indexOf(PNG_END) + PNG_END.length));
}

async function jpegDecoder(): Promise<Decoder> {
  const { default: jpeg } = await import('jpeg-js');
  const limits = { maxResolutionInMP: MAX_PIXELS / 1e6, maxMemoryUsageInMB: 1024 };
  return (bytes) => jpeg.decode(bytes, { useTArray: true, ...limits });
}
