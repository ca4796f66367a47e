// Surefoot plays the game on the screen. It sees what the player sees.

import { signal } from '@preact/signals';
import { cellAt, squaredDistance, type Cell } from '../../core/grid.ts';
import type { MoveKind } from '../../core/move.ts';
import { isOpen, Tile, tileAt } from '../../core/position.ts';
import { bestStart } from '../../simulation/start.ts';
import { engine } from '../engine/engine.ts';
import { highlightOverlay } from '../overlays/highlights.ts';
import { session } from '../play/current.ts';
import { board, receive } from '../play/main-board.ts';
import { heldMoves } from '../play/search-state.ts';
import { announce } from '../ui/status.tsx';
import { withConsent } from './consent.tsx';
import { evidence } from './evidence.ts';
import { closeHint } from './hint.ts';
import { hintOverlay, isWatching } from './state.ts';

/** How long a proved move takes, and how long a guess's reason stands before it is played. */
export const PACES = {
  Slow: { moveMs: 600, guessMs: 7000 },
  Normal: { moveMs: 150, guessMs: 4000 },
  Fast: { moveMs: 16, guessMs: 1000 },
};

export const pace = signal<keyof typeof PACES>('Normal');
/** The reason for each guess so far, the latest first. */
export const reasons = signal<readonly string[]>([]);

const PAUSED_POLL_MS = 100;

let watching = new AbortController();

export function startWatching(): void {
  if (isWatching.value) return;
  withConsent({ title: 'Watch Surefoot play', action: 'Let it play' }, () => {
    closeHint();
    session.value.useAid('watch');
    const { signal: stop } = (watching = new AbortController());
    reasons.value = [];
    isWatching.value = true;
    void new Bot(stop).play();
  });
}

export function stopWatching(): void {
  watching.abort();
  if (isWatching.peek()) hintOverlay.value = undefined;
  isWatching.value = false;
}

class Bot {
  readonly #game = session.value.game;
  readonly #stop: AbortSignal;
  #last: Cell = board.cursor;

  constructor(stop: AbortSignal) {
    this.#stop = stop;
  }

  get #goesOn(): boolean {
    return !this.#stop.aborted && !this.#game.over;
  }

  async play(): Promise<void> {
    if (!this.#game.started) await this.#begin();
    while (this.#goesOn && this.#game.started && (await this.#takeTurn()));
    // After the end, the reasons stay to be read.
    if (this.#goesOn) stopWatching();
  }

  async #begin(): Promise<void> {
    const { safeStart, record } = this.#game;
    const { size, deal } = record.header;
    this.#open(safeStart ?? cellAt(size, bestStart(size, deal === 'unknown' ? 'safe' : deal)));
    await this.#wait(PACES.Slow.moveMs);
  }

  /** Returns whether the solver answered. */
  async #takeTurn(): Promise<boolean> {
    const { position } = this.#game;
    const seen = evidence.value;
    const turn = await engine.run(
      (tasks) => tasks.nextTurn(position, board.orientation.turned),
      this.#stop,
    );
    if (!turn) return false;
    const mines = new Set(turn.mines.filter((cell) => tileAt(position, cell) !== Tile.flag));
    const from = this.#last;
    const distance = (cell: Cell): number => squaredDistance(position, from, cell);
    for (const cell of [...turn.safe, ...mines].sort((a, b) => distance(a) - distance(b))) {
      if (isOpen(tileAt(position, cell))) continue;
      if (!(await this.#wait(PACES[pace.value].moveMs))) return true;
      if (mines.has(cell)) this.#markUntil(cell, (tile) => tile === Tile.flag);
      else this.#open(cell);
    }
    if (!turn.guess || evidence.value !== seen) return true;

    const { cell, step } = turn.guess;
    reasons.value = [step.text, ...reasons.value];
    hintOverlay.value = highlightOverlay(step);
    board.pointAt(cell);
    announce(step.text);
    if (!(await this.#wait(PACES[pace.value].guessMs))) return true;
    hintOverlay.value = undefined;
    // The player may have opened something meanwhile.
    if (evidence.value === seen) this.#open(cell);
    return true;
  }

  /** Waits out a pause or a search too. Returns whether to go on. */
  async #wait(ms: number): Promise<boolean> {
    const sleep = (time: number): Promise<void> =>
      new Promise((resolve) => setTimeout(resolve, time));
    await sleep(ms);
    while (this.#goesOn && (this.#game.paused || heldMoves.length > 0)) await sleep(PAUSED_POLL_MS);
    return this.#goesOn;
  }

  #open(cell: Cell): void {
    this.#markUntil(cell, (tile) => tile !== Tile.flag);
    this.#make('open', cell);
  }

  /** A question mark is two marks from a flag. */
  #markUntil(cell: Cell, isWanted: (tile: Tile) => boolean): void {
    for (let marks = 0; marks < 2 && !isWanted(tileAt(this.#game.position, cell)); marks++)
      this.#make('mark', cell);
  }

  #make(kind: MoveKind, cell: Cell): void {
    this.#last = cell;
    receive({ kind, cell }, { at: performance.now(), device: 'keyboard' });
    board.pointAt(cell);
  }
}

session.subscribe(stopWatching);
