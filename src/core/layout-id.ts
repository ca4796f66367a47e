import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { formatBoardSize } from './board-size.ts';
import { toBitmap, type Layout } from './layout.ts';

/** SHA-256 of the size, a colon and the bitmap. Equal layouts, and only they, share an id. */
export function layoutId(layout: Layout): string {
  const size = utf8ToBytes(`${formatBoardSize(layout)}:`);
  return bytesToHex(sha256.create().update(size).update(toBitmap(layout)).digest());
}
