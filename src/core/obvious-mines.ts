import { area, neighbours, type Cell } from './grid.ts';
import { isOpen, isOpenable, tileAt, type Position } from './position.ts';

/** The unflagged cells beside a number that has no more covered neighbours than mines. */
export function obviousMines(position: Position): Cell[] {
  const mines = new Set<Cell>();
  for (let cell = 0; cell < area(position); cell++) {
    const tile = tileAt(position, cell);
    if (tile === 0 || !isOpen(tile)) continue;
    const covered = neighbours(position, cell).filter((near) => !isOpen(tileAt(position, near)));
    if (covered.length !== tile) continue;
    for (const near of covered) if (isOpenable(tileAt(position, near))) mines.add(near);
  }
  return [...mines];
}
