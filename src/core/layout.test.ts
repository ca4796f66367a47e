import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { layoutOf } from '../../test/boards.ts';
import { layoutId } from './layout-id.ts';
import { toBitmap } from './layout.ts';

const layout = layoutOf('*..', '...', '.**');

it('packs row by row, high bit first', () => {
  expect([...toBitmap(layout)]).toEqual([0b1000_0001, 0b1000_0000]);
});

it('names a layout by the SHA-256 of its size and bitmap', () => {
  const hash = createHash('sha256').update('3x3x3:').update(Buffer.of(0x81, 0x80));
  expect(layoutId(layout)).toBe(hash.digest('hex'));
});
