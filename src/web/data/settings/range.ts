import { sameSize, type BoardSize } from '../../../core/board-size.ts';
import type { Settings } from './schema.ts';

/** A range of 3BV suits one size only. On any other, the search for it would be in vain. */
export function bbbvRangeFor(size: BoardSize, last: Settings): Settings['bbbvRange'] {
  return sameSize(size, last.size) ? last.bbbvRange : null;
}
