import {
  computed,
  effect,
  signal,
  untracked,
  type ReadonlySignal,
  type Signal,
} from '@preact/signals';
import { neighbours, type Cell } from '../../core/grid.ts';
import { afterMark, type Move } from '../../core/move.ts';
import { isOpen, isOpenable, Tile, tileAt, type Position } from '../../core/position.ts';
import { afterFrame } from '../platform/after-frame.ts';
import { createElement, mediaQuery } from '../platform/dom.ts';
import { AccessibleGrid } from './accessible-grid.ts';
import { Edges } from './edges.ts';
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
import { Viewport, type View } from './viewport.ts';
import './board.css';

const TOUCH_MARGIN = 24;
const EXPLOSION_MS = 550;
const SIZING_OPTIONS = ['fit', 'cellSize', 'device'] as const;

/** Where the player is on a board. Without a `view`, the cursor is in the middle. */
export interface Place {
  readonly cursor: Cell;
  readonly view?: View;
}

/** The minefield on the page: it shows a scene, and turns input into moves for its host. */
export class Board implements Controls {
  readonly element = createElement('div', { class: 'board', dir: 'ltr' });
  readonly viewport: Viewport;
  /** Set by whoever lays out the page. */
  readonly room = signal<Room>({ width: 0, height: 0, pixelRatio: 1 });
  /** Whether a button or a finger is about to play. */
  readonly pressing = signal(false);
  /** How many flags a held finger is about to add: 1, 0 or -1. */
  readonly flagsPreviewed = signal(0);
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
  readonly #edges = new Edges();
  readonly #life = new AbortController();
  readonly #sources: InputSource[];
  #scene: Scene;
  #options: BoardOptions;
  #orientation: Orientation;
  #cursor: Cell = 0;
  #pressed: readonly Cell[] = [];
  /** A mark that shows under a finger. The game hears of it only when the finger lifts. */
  #previewedMark: { cell: Cell; tile: Tile } | undefined;
  #paintRequested = false;
  #roomHeight = 0;
  /** Where to go once the board is on the page and has room. */
  #destination: Place | undefined;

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
    this.#destination = startOf(this.#scene);
    this.viewport = new Viewport({
      grid: this.#grid.element,
      cursor: () => this.#cursor,
      onChange: () => this.#requestPaint(),
    });
    this.element.append(this.#painter.canvas, this.viewport.element, this.#edges.element);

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

  get expected(): Position {
    return this.#scene.expected ?? this.#scene.position;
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

  get place(): Place {
    return this.#destination ?? { cursor: this.#cursor, view: this.viewport.view };
  }

  /** For a board that has not been shown yet. */
  returnTo({ cursor, view }: Place): void {
    this.#destination = { cursor, view };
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
    this.#label();
    this.viewport.bringIntoView(cell);
  }

  /** Scrolls to as many of the cells as there is room for, the first ones before the others. */
  bringIntoView(cells: readonly Cell[]): void {
    const { viewport } = this;
    // Measuring costs a layout, which a board that cannot scroll is spared.
    if (!viewport.overflows.peek()) return;
    // A proof reads best in the middle, but the board stays put while all of it is in view.
    const isInView = (cell: Cell): boolean => viewport.covers(viewport.centreOf(cell));
    if (!cells.every(isInView)) viewport.centreOn(cells[0]!);
    for (const cell of cells.toReversed()) viewport.bringIntoView(cell);
  }

  focus(): void {
    this.#grid.focus();
  }

  aimAt(cell: Cell): void {
    if (cell !== this.#cursor) {
      this.#cursor = cell;
      this.#label();
    }
    this.focus();
  }

  moveCursor(cell: Cell): void {
    this.aimAt(cell);
    this.#showCursorIf(true);
  }

  preview(move?: Move): void {
    const { position, locked } = this.#scene;
    const cell = locked ? undefined : move?.cell;
    const isPress = cell !== undefined && move?.kind !== 'mark';
    const around = isPress && move?.kind === 'chord' ? neighbours(position, cell) : [];
    const wasPress = this.#pressed.length > 0;
    if (isPress || wasPress) this.#requestPaint();
    this.#pressed = isPress ? [cell, ...around] : [];
    if (isPress) this.pressing.value = true;
    // A release is usually a move, whose picture comes first.
    else if (wasPress) afterFrame(() => (this.pressing.value = this.#pressed.length > 0));
    this.#previewMark(isPress ? undefined : cell);
  }

  play(move: Move, input: Input): void {
    if (this.#scene.locked) return;
    if (move.cell !== undefined) this.aimAt(move.cell);
    this.preview();
    const drawThen = (rest: () => void): void => {
      this.#paint();
      this.#label();
      afterFrame(rest);
    };
    // A mark is little work, and the counter should change in the same frame.
    this.#host.play(move, move.kind === 'mark' ? input : { ...input, drawThen });
    if (move.cell !== undefined) this.#explodeAround(move.cell);
  }

  explode(mine: Cell): void {
    const { viewport } = this;
    const explode = (): unknown =>
      playEffect('explosion', viewport.centreOf(mine), viewport.cellSize, EXPLOSION_MS);
    // The result comes a frame after the move, and the board may then move to make room for it.
    afterFrame(() => afterFrame(explode));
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
    if (reshaped) this.shown.value = this.#orientation = new Orientation(position, turned);

    // Zoom outlasts a new game, but not a change of shape or of fit.
    const isShown = this.#roomHeight > 0;
    if (newGame) this.#destination = startOf(scene);
    if (isShown && (reshaped || refitted)) {
      this.viewport.resetZoom();
      this.#destination ??= { cursor: this.#cursor };
    }
    if (subject !== undefined && this.#destination) this.#destination = { cursor: subject };
    this.#cursor = this.#destination?.cursor ?? subject ?? this.#cursor;
    if (newGame || scene.concealed) this.#forgetPresses();
    if (room.width === 0 || !this.element.isConnected) return;

    this.#layOut(room);
    if (subject !== undefined && this.viewport.overflows.peek())
      this.viewport.bringIntoView(subject);
    this.#label();
    this.#requestPaint();
  }

  #layOut(room: Room): void {
    const { viewport, orientation, options, cursor } = this;
    // A panel that has just appeared must not hide the cell last played.
    const keepsCursor = room.height < this.#roomHeight && viewport.shows(cursor);
    this.#roomHeight = room.height;
    viewport.arrange({
      orientation,
      room,
      cellSize: unzoomedSize(orientation, room, options),
      margin: options.device === 'touch' ? TOUCH_MARGIN : 0,
    });
    if (this.#destination?.view) viewport.view = this.#destination.view;
    else if (this.#destination) viewport.centreOn(cursor);
    else if (keepsCursor && !viewport.shows(cursor)) viewport.bringIntoView(cursor);
    if (this.#destination) afterFrame(() => this.#painter.prepare());
    this.#destination = undefined;
  }

  #label(): void {
    this.#grid.update(this.#scene, this.#orientation, this.#cursor, (cell) => this.#tileOf(cell));
  }

  #tileOf(cell: Cell): Tile {
    const mark = this.#previewedMark;
    return cell === mark?.cell ? mark.tile : tileAt(this.#scene.position, cell);
  }

  #previewMark(cell: Cell | undefined): void {
    const { position, edited, questionMarks = false } = this.#scene;
    if (edited || cell === this.#previewedMark?.cell) return;
    const before = cell === undefined ? 0 : tileAt(position, cell);
    const tile = afterMark(before, questionMarks);
    this.#previewedMark = cell === undefined ? undefined : { cell, tile };
    this.flagsPreviewed.value = Number(tile === Tile.flag) - Number(before === Tile.flag);
    this.#label();
    this.#requestPaint();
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
      if (tileAt(position, near) === Tile.exploded) this.explode(near);
    }
  }

  #requestPaint(): void {
    if (this.#paintRequested) return;
    this.#paintRequested = true;
    requestAnimationFrame(() => this.#paintRequested && this.#paint());
  }

  #paint(): void {
    const began = performance.now();
    this.#paintRequested = false;
    const [scene, orientation, frame] = [this.#scene, this.#orientation, this.viewport.frame()];
    this.#painter.paint(frame, this.#options.look, orientation, (column, row) =>
      this.#spriteOf(orientation.cellAt(column, row)),
    );
    this.#edges.update(frame, orientation);
    const overlays = scene.concealed ? [] : (scene.overlays ?? []);
    this.#overlayPainter.paint(overlays, new OverlayView(frame, orientation), this.#painter.canvas);
    this.paintMs.value = performance.now() - began;
  }

  #spriteOf(cell: Cell): Sprite {
    const { concealed, peek, start } = this.#scene;
    if (concealed) return Sprite.hidden;
    const tile = this.#tileOf(cell);
    if (tile === Tile.givenMine) return Sprite.flag;
    if (!isOpenable(tile)) return tile;
    if (this.#pressed.includes(cell) || isOpen(tileAt(this.expected, cell))) return Sprite.pressed;
    if (peek?.(cell)) return Sprite.peekedMine;
    return cell === start && tile === Tile.hidden ? Sprite.start : tile;
  }
}

function startOf({ subject, start }: Scene): Place {
  return { cursor: subject ?? start ?? 0 };
}
