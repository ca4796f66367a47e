import { cellName, type Grid } from '../core/grid.ts';
import { ENGLISH } from '../messages/english.ts';
import { spoken, type Caption } from './caption.ts';

/** For the command and the library, which have no board to point at. */
export function captionInEnglish(caption: Caption, grid: Grid): string {
  return spoken(caption, (cell) => cellName(grid, cell), ENGLISH);
}
