import {
  computed,
  effect,
  signal,
  untracked,
  type ReadonlySignal,
  type Signal,
} from '@preact/signals';
import { neighbours, type Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { isOpenable, Tile, tileAt } from '../../core/position.ts';
import { createElement, mediaQuery } from '../platform/dom.ts';
import { AccessibleGrid } from './accessible-grid.ts';
import { playEffect } from './effects.ts';
import { bindAssistive } from './input/assistive.ts';
import type { Controls, InputSource } from './input/controls.ts';
import { bindKeyboard } from './input/keyboard.ts';
import { bindMouse } from './input/mouse.ts';
import { bindTouch } from './input/touch.ts';
import { bindWheel } from './input/wheel.ts';
import { Sprite } from './looks/look.ts';
import { Orientation } from './orientation.ts';
import { OverlayPainter, OverlayView } from './overlay.ts';
import { Painter } from './painter.ts';
import type { BoardHost, BoardOptions, Input, Scene } from './scene.ts';
import { unzoomedSize, type Room } from './sizing.ts';
import { Viewport } from './viewport.ts';
import './board.css';

const TOUCH_MARGIN = 24;
const EXPLOSION_MS = 550;
const SIZING_OPTIONS = ['fit', 'cellSize', 'device'] as const;

/** The minefield on the page: it shows a scene, and turns input into moves for its host. */
export class Board implements Controls {
  readonly element = createElement('div', { class: 'board', dir: 'ltr' });
  readonly viewport: Viewport;
  /** Set by whoever lays out the page. */
  readonly room = signal<Room>({ width: 0, height: 0, pixelRatio: 1 });
  /** Whether a button or a finger is about to play. */
  readonly pressing = signal(false);
  /** Whether the board is wide and the window tall. */
  readonly canTurn: ReadonlySignal<boolean>;
  /** The orientation, for whatever must be drawn again when the board turns. */
  readonly shown: Signal<Orientation>;
  /** How long the last picture took to draw. */
  readonly paintMs = signal(0);

  readonly #host: BoardHost;
  readonly #grid: AccessibleGrid;
  readonly #painter = new Painter();
  readonly #overlayPainter = new OverlayPainter();
  readonly #life = new AbortController();
  readonly #sources: InputSource[];
  #scene: Scene;
  #options: BoardOptions;
  #orientation: Orientation;
  #cursor: Cell = 0;
  #pressed: readonly Cell[] = [];
  #paintRequested = false;
  #roomHeight = 0;
  /** False until the view has been put at the start of the game in the scene. */
  #placed = false;

  constructor(
    scene: ReadonlySignal<Scene>,
    options: ReadonlySignal<BoardOptions>,
    host: BoardHost,
  ) {
    this.#host = host;
    this.#grid = new AccessibleGrid(host.name);
    this.#scene = scene.peek();
    this.#options = options.peek();
    this.#orientation = new Orientation(this.#scene.position, false);
    this.shown = signal(this.#orientation);
    this.viewport = new Viewport(this.#grid.element, () => this.#requestPaint());
    this.element.append(this.#painter.canvas, this.viewport.element);

    this.#sources = [bindMouse(this), bindTouch(this)];
    bindKeyboard(this);
    bindWheel(this.viewport);
    bindAssistive(this, this.#grid);
    this.listen('blur', () => this.#forgetPresses());
    this.listen('keyup', (event) => this.#showCursorIf(event.key === 'Tab'));
    this.element.addEventListener('pointerdown', () =>
      this.element.classList.remove('by-keyboard'),
    );

    const isPortrait = mediaQuery('(orientation: portrait)', this.#life.signal);
    this.canTurn = computed(() => {
      const { position } = scene.value;
      return position.width > position.height && isPortrait.value;
    });
    const stop = effect(() => {
      const next = [scene.value, options.value, this.room.value, this.canTurn.value] as const;
      untracked(() => this.#show(...next));
    });
    this.#life.signal.addEventListener('abort', stop);
  }

  get scene(): Scene {
    return this.#scene;
  }

  get options(): BoardOptions {
    return this.#options;
  }

  get orientation(): Orientation {
    return this.#orientation;
  }

  get cursor(): Cell {
    return this.#cursor;
  }

  listen<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    addEventListener(type, listener, { signal: this.#life.signal });
  }

  /** For a board that has left the page. */
  dispose(): void {
    this.#forgetPresses();
    this.#life.abort();
  }

  /** Puts the cursor on a cell and scrolls to it, but leaves the focus where it is. */
  pointAt(cell: Cell): void {
    this.#cursor = cell;
    this.#grid.update(this.#scene, this.#orientation, cell);
    this.viewport.bringIntoView(cell);
  }

  /** Scrolls to as many of the cells as there is room for, the first ones before the others. */
  bringIntoView(cells: readonly Cell[]): void {
    const { viewport } = this;
    // A proof reads best in the middle, but the board stays put while all of it is in view.
    const isInView = (cell: Cell): boolean => viewport.covers(viewport.centreOf(cell));
    if (!cells.every(isInView)) viewport.centreOn(cells[0]!);
    for (const cell of cells.toReversed()) viewport.bringIntoView(cell);
  }

  focus(): void {
    this.#grid.focus();
  }

  moveCursor(cell: Cell): void {
    this.#setCursor(cell);
    this.#showCursorIf(true);
  }

  preview(move?: Move): void {
    const { position, locked } = this.#scene;
    const cell = locked || move?.kind === 'mark' ? undefined : move?.cell;
    const around = cell !== undefined && move?.kind === 'chord' ? neighbours(position, cell) : [];
    this.#pressed = cell === undefined ? [] : [cell, ...around];
    this.pressing.value = cell !== undefined;
    this.#requestPaint();
  }

  play(move: Move, input: Input): void {
    if (this.#scene.locked) return;
    if (move.cell !== undefined) this.#setCursor(move.cell);
    this.#host.play(move, input);
    if (move.cell !== undefined) this.#explodeAround(move.cell);
  }

  /** What a screen reader adds on entering the grid. */
  describeAs(text: string): void {
    this.#grid.element.setAttribute('aria-description', text);
  }

  say(text: string): void {
    this.#host.say(text);
  }

  #show(scene: Scene, options: BoardOptions, room: Room, canTurn: boolean): void {
    const { position } = scene;
    const turned = options.upright && canTurn;
    const before = this.#scene.position;
    const resized = position.width !== before.width || position.height !== before.height;
    const newGame = scene.edited ? resized : position !== before;
    const reshaped = resized || turned !== this.#orientation.turned;
    const refitted = SIZING_OPTIONS.some((name) => options[name] !== this.#options[name]);
    const subject = scene.subject === this.#scene.subject ? undefined : scene.subject;
    this.#scene = scene;
    this.#options = options;
    this.#orientation = new Orientation(position, turned);
    if (reshaped) this.shown.value = this.#orientation;
    if (newGame || scene.concealed) this.#forgetPresses();
    if (newGame) this.#placed = false;
    if (room.width === 0) return;

    const orientation = this.#orientation;
    const shrunk = room.height < this.#roomHeight;
    this.#roomHeight = room.height;
    this.viewport.arrange({
      orientation,
      room,
      cellSize: unzoomedSize(orientation, room, options),
      margin: options.device === 'touch' ? TOUCH_MARGIN : 0,
    });
    if (reshaped || refitted) this.viewport.resetZoom();
    this.#cursor = this.#placed ? (subject ?? this.#cursor) : (scene.subject ?? scene.start ?? 0);
    if (!this.#placed || reshaped || refitted) this.viewport.centreOn(this.#cursor);
    // A panel that has just appeared must not hide the cell last played.
    else if (shrunk || subject !== undefined) this.viewport.bringIntoView(this.#cursor);
    this.#placed = true;
    this.#grid.update(scene, orientation, this.#cursor);
  }

  #setCursor(cell: Cell): void {
    if (cell !== this.#cursor) {
      this.#cursor = cell;
      this.#grid.update(this.#scene, this.#orientation, cell);
    }
    this.focus();
  }

  /** The cursor is hidden from those who point, until they use a key. */
  #showCursorIf(wanted: boolean): void {
    if (!wanted || !this.#grid.hasFocus) return;
    this.element.classList.add('by-keyboard');
    this.viewport.bringIntoView(this.#cursor);
  }

  #forgetPresses(): void {
    for (const source of this.#sources) source.reset();
  }

  #explodeAround(cell: Cell): void {
    const { position } = this.#scene;
    for (const near of [cell, ...neighbours(position, cell)]) {
      if (tileAt(position, near) !== Tile.exploded) continue;
      const explode = (): unknown =>
        playEffect('explosion', this.viewport.centreOf(near), this.viewport.cellSize, EXPLOSION_MS);
      // After the next frame, in which the board may have made room for the result.
      requestAnimationFrame(() => setTimeout(explode));
    }
  }

  #requestPaint(): void {
    if (this.#paintRequested) return;
    this.#paintRequested = true;
    requestAnimationFrame(() => {
      const began = performance.now();
      this.#paintRequested = false;
      this.#paint();
      this.paintMs.value = performance.now() - began;
    });
  }

  #paint(): void {
    const [scene, orientation, frame] = [this.#scene, this.#orientation, this.viewport.frame()];
    this.#painter.paint(frame, this.#options.look, orientation, (column, row) =>
      spriteOf(scene, this.#pressed, orientation.cellAt(column, row)),
    );
    const overlays = scene.concealed ? [] : (scene.overlays ?? []);
    this.#overlayPainter.paint(overlays, new OverlayView(frame, orientation), this.#painter.canvas);
  }
}

function spriteOf(scene: Scene, pressed: readonly Cell[], cell: Cell): Sprite {
  if (scene.concealed) return Sprite.hidden;
  const tile = tileAt(scene.position, cell);
  if (tile === Tile.givenMine) return Sprite.flag;
  if (!isOpenable(tile)) return tile;
  if (pressed.includes(cell)) return Sprite.pressed;
  if (scene.peek?.(cell)) return Sprite.peekedMine;
  return cell === scene.start && tile === Tile.hidden ? Sprite.start : tile;
}
