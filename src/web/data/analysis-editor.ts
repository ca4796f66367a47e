import { effect, signal } from '@preact/signals';
import { LEVELS, sizeOf, type BoardSize } from '../../core/board-size.ts';
import { area, cellAt, contains, pointOf, type Cell } from '../../core/grid.ts';
import { isOpen, Tile, tileAt, type Position } from '../../core/position.ts';
import { InputError, orRefusal } from '../../core/input-error.ts';
import { isWhole, type ShownPosition } from '../../core/shown-position.ts';
import { makeLink, parseLink } from '../../formats/link.ts';
import { message } from '../../messages/message.ts';
import { recall, remember } from '../platform/tab-storage.ts';

/** Undo keeps this many cells in all, which is thousands of steps on Expert. */
const MOST_CELLS_KEPT = 20_000_000;

/** A position being set up, of numbers, given mines and covered cells. Each edit makes a new one. */
export class Editor {
  readonly #history;

  constructor(size: BoardSize) {
    this.#history = signal({ positions: [build(size, () => Tile.hidden)], index: 0 });
  }

  get position(): Position {
    const { positions, index } = this.#history.value;
    return positions[index]!;
  }

  /** -1 is undo and 1 is redo. */
  canStep(direction: 1 | -1): boolean {
    const { positions, index } = this.#history.value;
    return positions[index + direction] !== undefined;
  }

  step(direction: 1 | -1): void {
    const { positions, index } = this.#history.value;
    if (this.canStep(direction)) this.#history.value = { positions, index: index + direction };
  }

  set(cell: Cell, tile: Tile): void {
    const { position } = this;
    if (tileAt(position, cell) !== tile)
      this.#add(build(position, (at) => (at === cell ? tile : tileAt(position, at))));
  }

  /** A player's flags and the mines shown after a loss are not evidence, so they are covered. */
  replace(position: ShownPosition): void {
    if (!isWhole(position))
      throw new InputError('position', 'position', message('analysis.notWhole'));
    const isEvidence = (tile: Tile): boolean => isOpen(tile) || tile === Tile.givenMine;
    this.#add(
      build(position, (cell) =>
        isEvidence(tileAt(position, cell)) ? tileAt(position, cell) : Tile.hidden,
      ),
    );
  }

  /** Keeps what still fits. */
  resize(size: BoardSize): void {
    const old = this.position;
    this.#add(
      build(size, (cell) => {
        const point = pointOf(size, cell);
        return contains(old, point) ? tileAt(old, cellAt(old, point)) : Tile.hidden;
      }),
    );
  }

  clear(): void {
    this.#add(build(this.position, () => Tile.hidden));
  }

  #add(position: Position): void {
    const { positions, index } = this.#history.value;
    const kept = [...positions.slice(0, index + 1), position].slice(
      -Math.ceil(MOST_CELLS_KEPT / area(position)),
    );
    this.#history.value = { positions: kept, index: kept.length - 1 };
  }
}

/** It starts from the position that this tab had before a reload. */
export function editorOfThisTab(): Editor {
  const editor = new Editor(LEVELS.Beginner);
  const kept = orRefusal(() => parseLink(recall('analysis') ?? ''));
  if (!(kept instanceof InputError) && kept.kind === 'position') editor.replace(kept.position);
  effect(() => remember('analysis', makeLink({ kind: 'position', position: editor.position })));
  return editor;
}

function build(size: BoardSize, tileOf: (cell: Cell) => Tile): Position {
  return { ...sizeOf(size), tiles: new Uint8Array(area(size)).map((_, cell) => tileOf(cell)) };
}
