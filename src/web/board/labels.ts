import { contains, type Cell, type Point } from '../../core/grid.ts';
import { Tile, tileAt, type Position } from '../../core/position.ts';
import { message, sentences, type MessageId } from '../../messages/message.ts';
import { say } from '../platform/language.ts';
import type { Orientation } from './orientation.ts';
import type { Scene } from './scene.ts';

const TILE_NAMES: Partial<Record<Tile, MessageId>> = {
  0: 'tile.empty',
  [Tile.hidden]: 'tile.hidden',
  [Tile.flag]: 'tile.flag',
  [Tile.question]: 'tile.question',
  [Tile.mine]: 'tile.mine',
  [Tile.exploded]: 'tile.exploded',
  [Tile.wrongFlag]: 'tile.wrongFlag',
  [Tile.givenMine]: 'tile.givenMine',
};

const DIRECTIONS: readonly [MessageId, Point][] = [
  ['direction.above', [0, -1]],
  ['direction.aboveRight', [1, -1]],
  ['direction.right', [1, 0]],
  ['direction.belowRight', [1, 1]],
  ['direction.below', [0, 1]],
  ['direction.belowLeft', [-1, 1]],
  ['direction.left', [-1, 0]],
  ['direction.aboveLeft', [-1, -1]],
];

export function tileName(tile: Tile): string {
  const id = TILE_NAMES[tile];
  return id ? say(id) : String(tile);
}

/** Words cells' labels. One move can change 2,000 of them, so each phrase is looked up once. */
export class Labels {
  readonly #tileNames: string[] = [];
  readonly #paused = say('tile.paused');
  readonly #start = say('tile.start');
  readonly #comma = say('board.comma');

  /** The part of a label that comes before the row and column. */
  stateOf({ concealed, start, overlays = [] }: Scene, cell: Cell, tile: Tile): string {
    if (concealed) return this.#paused;
    const isStart = cell === start && tile === Tile.hidden;
    let state = isStart ? this.#start : (this.#tileNames[tile] ??= tileName(tile));
    for (const overlay of overlays) {
      const remark = overlay.describe?.(cell);
      if (remark) state = this.join(state, remark);
    }
    return state;
  }

  join(fact: string, next: string): string {
    return fact + this.#comma + next;
  }
}

/** A cell and its neighbours, clockwise from above, with those that look alike said together. */
export function describeNeighbourhood(
  position: Position,
  orientation: Orientation,
  cell: Cell,
): string {
  const [column, row] = orientation.pointOf(cell);
  const directionsByTile = new Map<Tile, string[]>();
  for (const [direction, [dx, dy]] of DIRECTIONS) {
    if (!contains(orientation, [column + dx, row + dy])) continue;
    const tile = tileAt(position, orientation.cellAt(column + dx, row + dy));
    directionsByTile.set(tile, [...(directionsByTile.get(tile) ?? []), say(direction)]);
  }
  const here = { tile: tileName(tileAt(position, cell)), cell: orientation.nameOf(cell) };
  const groups = [...directionsByTile].map(([tile, directions]) =>
    message('board.around', {
      tile: tileName(tile),
      directions: directions.join(say('board.comma')),
    }),
  );
  return say(sentences(message('board.here', here), ...groups));
}
