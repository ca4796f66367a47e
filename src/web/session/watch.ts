// Surefoot plays the game on the screen. It sees what the player sees.

import type { GameView } from '../../core/game-state.ts';
import { cellAt, squaredDistance, type Cell } from '../../core/grid.ts';
import type { MoveKind } from '../../core/move.ts';
import { isOpen, Tile, tileAt } from '../../core/position.ts';
import { underGuessRule } from '../../explain/guess-rule.ts';
import { bestStart } from '../../simulation/start.ts';
import { stepOverlay } from '../board/overlays/step.ts';
import { spokenOn } from '../widgets/proof/remark.tsx';
import type { Watching } from './aids.ts';
import { withConsent } from './consent.tsx';
import type { PlayArea } from './play-area.ts';

/** How long a proved move takes, and how long a guess's reason stands before it is played. */
const PACES = {
  slow: { moveMs: 600, guessMs: 7000 },
  normal: { moveMs: 150, guessMs: 4000 },
  fast: { moveMs: 16, guessMs: 1000 },
};

const PAUSED_POLL_MS = 100;

export function startWatching(play: PlayArea): void {
  const { aids, controller } = play;
  if (aids.watch.value) return;
  withConsent(play, { title: 'command.watch', action: 'aid.letItPlay' }, () => {
    const life = new AbortController();
    aids.end('hint');
    controller.session.useAid('watch');
    aids.watch.value = { life, reasons: [] };
    void new WatchedBot(play, life.signal).play();
  });
}

class WatchedBot {
  readonly #area: PlayArea;
  readonly #game: GameView;
  readonly #stop: AbortSignal;
  #last: Cell;

  constructor(area: PlayArea, stop: AbortSignal) {
    this.#area = area;
    this.#game = area.controller.session.game;
    this.#stop = stop;
    this.#last = area.board.cursor;
  }

  get #goesOn(): boolean {
    return !this.#stop.aborted && !this.#game.over;
  }

  async play(): Promise<void> {
    if (!this.#game.started) await this.#begin();
    while (this.#goesOn && this.#game.started && (await this.#takeTurn()));
    // After the end, the reasons stay to be read.
    if (this.#goesOn) this.#area.aids.end('watch');
  }

  async #begin(): Promise<void> {
    const { safeStart, header } = this.#game;
    const { size, deal } = header;
    this.#open(safeStart ?? cellAt(size, bestStart(size, deal === 'unknown' ? 'safe' : deal)));
    await this.#wait(PACES.slow.moveMs);
  }

  /** Returns whether the solver answered. */
  async #takeTurn(): Promise<boolean> {
    const { position } = this.#game;
    const { aids, board, data, ui } = this.#area;
    const { evidence, pace } = aids;
    const seen = evidence.value;
    const turn = await data.engine.run((tasks) => tasks.nextTurn(position), this.#stop);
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

    const { cell } = turn.guess;
    const steps = underGuessRule(turn.guess.steps, this.#game.header);
    this.#show(({ reasons }) => ({
      reasons: [steps, ...reasons],
      overlay: stepOverlay(position, steps.at(-1)!),
    }));
    board.pointAt(cell);
    ui.announce(steps.map((step) => spokenOn(board, step)).join(' '));
    if (!(await this.#wait(PACES[pace.value].guessMs))) return true;
    this.#show(() => ({ overlay: undefined }));
    // The player may have opened something meanwhile.
    if (evidence.value === seen) this.#open(cell);
    return true;
  }

  #show(change: (shown: Watching) => Partial<Watching>): void {
    const { watch } = this.#area.aids;
    if (watch.value && !this.#stop.aborted)
      watch.value = { ...watch.value, ...change(watch.value) };
  }

  /** Waits out a pause too, and moves that are held. Returns whether to go on. */
  async #wait(ms: number): Promise<boolean> {
    const sleep = (time: number): Promise<void> =>
      new Promise((resolve) => setTimeout(resolve, time));
    const { controller } = this.#area;
    await sleep(ms);
    while (this.#goesOn && (this.#game.paused || controller.holdsMoves))
      await sleep(PAUSED_POLL_MS);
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
    this.#area.play({ kind, cell }, { at: performance.now(), device: 'keyboard' });
    this.#area.board.pointAt(cell);
  }
}
