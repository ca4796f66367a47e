import { effect, signal } from '@preact/signals';
import { isAllowed, LEVELS } from '../../core/board-size.ts';
import { area, cellAt, contains, pointOf, type Cell, type Grid } from '../../core/grid.ts';
import { InputError, orRefusal } from '../../core/input-error.ts';
import { Tile, tileAt } from '../../core/position.ts';
import { cutSidesOf, type ShownPosition, type Side } from '../../core/shown-position.ts';
import { makeLink, parseLink } from '../../formats/link.ts';
import type { Legend } from '../../formats/typed/readings.ts';
import { recall, remember } from '../platform/tab-storage.ts';
import type { Screenshot } from './picture/screenshot.ts';

/** Undo keeps this many cells in all, which is thousands of steps on Expert. */
const MOST_CELLS_KEPT = 20_000_000;

/** A position, and what is known of how it was read. */
export interface Draft {
  readonly position: ShownPosition;
  /** For typed text: what its symbols were taken for, and whether labels were left out. */
  readonly legend?: Legend;
  readonly hadLabels?: boolean;
  /** The cells that may have been misread, and that nobody has checked yet. */
  readonly doubtful?: readonly Cell[];
  readonly screenshot?: Screenshot;
}

/** A position being set up. Each edit makes a new one. */
export class Editor {
  readonly #history;

  constructor(size: Size) {
    const drafts: Draft[] = [{ position: build(size, () => Tile.hidden) }];
    this.#history = signal({ drafts, index: 0 });
  }

  get draft(): Draft {
    const { drafts, index } = this.#history.value;
    return drafts[index]!;
  }

  get position(): ShownPosition {
    return this.draft.position;
  }

  /** -1 is undo and 1 is redo. */
  canStep(direction: 1 | -1): boolean {
    const { drafts, index } = this.#history.value;
    return drafts[index + direction] !== undefined;
  }

  step(direction: 1 | -1): void {
    const { drafts, index } = this.#history.value;
    if (this.canStep(direction)) this.#history.value = { drafts, index: index + direction };
  }

  /** The cells are then no longer in doubt, even if they had that tile already. */
  set(cells: readonly Cell[], tile: Tile): void {
    const { position, doubtful = [] } = this.draft;
    const chosen = new Set(cells);
    const left = doubtful.filter((cell) => !chosen.has(cell));
    const isSame = cells.every((cell) => tileAt(position, cell) === tile);
    if (isSame && left.length === doubtful.length) return;
    const tileOf = (cell: Cell): Tile => (chosen.has(cell) ? tile : tileAt(position, cell));
    this.#add({ ...this.draft, position: build(position, tileOf), doubtful: left });
  }

  /** A question mark says nothing, so it is covered. */
  replace({ position, legend, hadLabels, doubtful, screenshot }: Draft): void {
    const tileOf = (cell: Cell): Tile =>
      tileAt(position, cell) === Tile.question ? Tile.hidden : tileAt(position, cell);
    this.#add({ position: build(position, tileOf), legend, hadLabels, doubtful, screenshot });
  }

  /** A total that the whole board could not hold is dropped. */
  setCut(cut: readonly Side[]): void {
    const { position } = this;
    const { mines = 0 } = position;
    const holds = cut.length > 0 || isAllowed('mines', { ...position, mines });
    this.reframe({ cut, mines: holds ? position.mines : undefined });
  }

  /** Changes what is known of the board around the cells. */
  reframe({ mines, cut }: Pick<ShownPosition, 'mines' | 'cut'>): void {
    this.#add({ ...this.draft, position: { ...this.position, mines, cut } });
  }

  /** Keeps what still fits. */
  resize(size: Size): void {
    const old = this.position;
    const position = build({ ...size, cut: cutSidesOf(old) }, (cell) => {
      const point = pointOf(size, cell);
      return contains(old, point) ? tileAt(old, cellAt(old, point)) : Tile.hidden;
    });
    this.#add({ position });
  }

  clear(): void {
    this.#add({ position: build(this.position, () => Tile.hidden) });
  }

  #add(draft: Draft): void {
    const { drafts, index } = this.#history.value;
    const kept = [...drafts.slice(0, index + 1), draft]
      .slice(-Math.ceil(MOST_CELLS_KEPT / area(draft.position)))
      // A picture is megabytes, so only the newest is kept.
      .map((each) =>
        draft.screenshot && each.screenshot && each.screenshot !== draft.screenshot
          ? { ...each, screenshot: undefined }
          : each,
      );
    this.#history.value = { drafts: kept, index: kept.length - 1 };
  }
}

/** It starts from what this tab had before a reload, but for a picture. */
export function editorOfThisTab(): Editor {
  const editor = new Editor(LEVELS.Beginner);
  const kept = orRefusal(() => parseLink(recall('analysis') ?? ''));
  if (!(kept instanceof InputError) && kept.kind === 'position') {
    const notes = JSON.parse(recall('analysis-notes') ?? '{}') as Partial<Draft>;
    editor.replace({ ...notes, position: kept.position });
  }
  effect(() => {
    const { position, legend, hadLabels, doubtful } = editor.draft;
    remember('analysis', makeLink({ kind: 'position', position }));
    remember('analysis-notes', JSON.stringify({ legend, hadLabels, doubtful }));
  });
  return editor;
}

type Size = Grid & Pick<ShownPosition, 'mines' | 'cut'>;

function build({ width, height, mines, cut }: Size, tileOf: (cell: Cell) => Tile): ShownPosition {
  const tiles = new Uint8Array(width * height).map((_, cell) => tileOf(cell));
  return { width, height, mines, cut, tiles };
}
