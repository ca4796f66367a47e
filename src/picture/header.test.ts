import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { checkPictureFile, pictureFormat } from './header.ts';

const fileOf = (format, quality = 80) => createCanvas(301, 77).toBuffer(`image/${format}`, quality);

describe.each(['png', 'jpeg', 'webp'])('the header of a %s file', (format) => {
  it.each([80, 100])('gives its size at quality %i', (quality) => {
    expect(checkPictureFile(fileOf(format, quality))).toEqual({ format, width: 301, height: 77 });
  });

  it('is damaged if it ends early', () => {
    expect(() => checkPictureFile(fileOf(format).subarray(0, 18))).toThrow('damaged');
  });
});

it('refuses a picture past the limit from its header alone', () => {
  const header = fileOf('png').subarray(0, 24);
  header.writeUInt32BE(500_000, 16);
  expect(() => checkPictureFile(header)).toThrow(
    '500,000 by 77 pixels, and the limit is 36 megapixels',
  );
});

it('does not take text for a picture', () => {
  const text = new TextEncoder().encode('12HH\n01HH');
  expect(pictureFormat(text)).toBeUndefined();
  expect(() => checkPictureFile(text)).toThrow('not a PNG, JPEG or WebP');
});
