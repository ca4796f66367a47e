import { signal } from '@preact/signals';
import type { Deal } from '../../core/deal.ts';
import type { Grade } from '../../core/grade.ts';
import type { Cell } from '../../core/grid.ts';
import type { SearchFailure } from '../../generator/within-bbbv.ts';
import type { Engine } from '../data/engine/engine.ts';
import { randomId } from '../platform/random-id.ts';
import type { Session } from './session.ts';

const PROGRESS_MS = 250;

/** `quick` is too short to show. */
type Stage =
  | { readonly name: 'quick' }
  | { readonly name: 'slow'; readonly spent: number }
  | { readonly name: 'failed'; readonly reason: SearchFailure };

/** The first open of a no-guess game, or of one with a range of 3BV, which waits while the worker looks for a layout. */
export class BoardSearch {
  readonly stage = signal<Stage>({ name: 'quick' });
  /** The grade that was last looked for. */
  grade: Grade | undefined;

  readonly #engine: Engine;
  readonly #session: Session;
  readonly #start: Cell;
  readonly #onEnd: () => void;
  /** The first open, and any moves that a quick hand has made since. */
  readonly #heldMoves: (() => void)[] = [];
  #running = new AbortController();

  constructor(engine: Engine, session: Session, start: Cell, onEnd: () => void) {
    this.#engine = engine;
    this.#session = session;
    this.#start = start;
    this.#onEnd = onEnd;
  }

  get firstOpen(): (() => void) | undefined {
    return this.#heldMoves[0];
  }

  hold(play: () => void): void {
    this.#heldMoves.push(play);
  }

  /** Looks for a layout, and then makes the moves that were held. */
  async run(grade: Grade | undefined, seed: string): Promise<void> {
    const { signal: cancel } = (this.#running = new AbortController());
    this.grade = grade;
    let spent = 0;
    const showProgress = setInterval(() => {
      // Moves made this long ago were not meant for the board that will come.
      this.#heldMoves.splice(1);
      this.stage.value = { name: 'slow', spent };
    }, PROGRESS_MS);

    const { size, deal, bbbvRange: range } = this.#session.game.header;
    const order = { size, deal: deal as Deal, range, start: this.#start, seed, grade };
    const result = await this.#engine.run(async (tasks) => {
      const { proxy } = await import('comlink');
      return tasks.searchBoard(
        order,
        proxy((share: number) => void (spent = share)),
      );
    }, cancel);
    clearInterval(showProgress);
    if (cancel.aborted) return;
    if (result?.found === false)
      return void (this.stage.value = { name: 'failed', reason: result.reason });
    this.end();
    if (!result) return;
    this.#session.referee.layFound(result.layout, result.grade);
    for (const play of this.#heldMoves) play();
  }

  runAgain(grade: Grade | undefined): void {
    this.stage.value = { name: 'slow', spent: 0 };
    void this.run(grade, randomId());
  }

  end(): void {
    this.#running.abort();
    this.#onEnd();
  }
}
