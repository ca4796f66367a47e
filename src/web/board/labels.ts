import { contains, type Cell, type Point } from '../../core/grid.ts';
import { Tile, tileAt, type Position } from '../../core/position.ts';
import type { Orientation } from './orientation.ts';
import type { Scene } from './scene.ts';

const TILE_NAMES: Record<Tile, string> = {
  0: 'empty',
  [Tile.hidden]: 'hidden',
  [Tile.flag]: 'flag',
  [Tile.question]: 'question',
  [Tile.mine]: 'mine',
  [Tile.exploded]: 'exploded',
  [Tile.wrongFlag]: 'wrong flag',
  [Tile.givenMine]: 'flag, a given mine',
};

const DIRECTIONS: Record<string, Point> = {
  above: [0, -1],
  'above right': [1, -1],
  right: [1, 0],
  'below right': [1, 1],
  below: [0, 1],
  'below left': [-1, 1],
  left: [-1, 0],
  'above left': [-1, -1],
};

export function tileName(tile: Tile): string {
  return TILE_NAMES[tile] ?? String(tile);
}

/** The part of a cell's label that comes before its row and column. */
export function cellState(
  { position, concealed, start, overlays = [] }: Scene,
  cell: Cell,
): string {
  if (concealed) return 'paused';
  const tile = tileAt(position, cell);
  let state = cell === start && tile === Tile.hidden ? 'hidden, start here' : tileName(tile);
  for (const overlay of overlays) {
    const remark = overlay.describe?.(cell);
    if (remark) state += `, ${remark}`;
  }
  return state;
}

/** A cell and its neighbours, clockwise from above, with those that look alike said together. */
export function describeNeighbourhood(
  position: Position,
  orientation: Orientation,
  cell: Cell,
): string {
  const [column, row] = orientation.pointOf(cell);
  const directionsByName = new Map<string, string[]>();
  for (const [direction, [dx, dy]] of Object.entries(DIRECTIONS)) {
    if (!contains(orientation, [column + dx, row + dy])) continue;
    const name = tileName(tileAt(position, orientation.cellAt(column + dx, row + dy)));
    directionsByName.set(name, [...(directionsByName.get(name) ?? []), direction]);
  }
  const groups = [...directionsByName].map(
    ([name, directions]) => `${name}: ${directions.join(', ')}.`,
  );
  return [`${tileName(tileAt(position, cell))} at ${orientation.name(cell)}.`, ...groups].join(' ');
}
