import { area, cellAt, pointOf, type Cell, type Point } from '../../../core/grid.ts';
import { isOpen, openableNeighbours, tileAt, type Position } from '../../../core/position.ts';
import type { Orientation } from '../orientation.ts';

const FAR = Infinity;

const STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -FAR],
  PageDown: [0, FAR],
};

const STEPS_WITH_CONTROL: typeof STEPS = {
  ArrowLeft: [-FAR, 0],
  ArrowRight: [FAR, 0],
  ArrowUp: [0, -FAR],
  ArrowDown: [0, FAR],
  Home: [-FAR, -FAR],
  End: [FAR, FAR],
};

/** Where a key takes the cursor, if it is a key that moves it. */
export function stepCursor(
  orientation: Orientation,
  cursor: Cell,
  key: string,
  control: boolean,
): Cell | undefined {
  const step = (control ? STEPS_WITH_CONTROL : STEPS)[key];
  if (!step) return undefined;
  const [column, row] = orientation.pointOf(cursor);
  const within = (index: number, total: number): number => Math.min(Math.max(index, 0), total - 1);
  return orientation.cellAt(
    within(column + step[0], orientation.width),
    within(row + step[1], orientation.height),
  );
}

/** The next number in reading order, wrapping around, that touches a covered cell with no flag. */
export function nextUnfinished(
  position: Position,
  orientation: Orientation,
  cursor: Cell,
  direction: 1 | -1,
): Cell | undefined {
  const total = area(orientation);
  const from = cellAt(orientation, orientation.pointOf(cursor));
  for (let steps = 1; steps <= total; steps++) {
    const cell = orientation.cellAt(
      ...pointOf(orientation, (from + direction * steps + total) % total),
    );
    const tile = tileAt(position, cell);
    if (tile > 0 && isOpen(tile) && openableNeighbours(position, cell).length > 0) return cell;
  }
  return undefined;
}
