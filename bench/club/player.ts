import { neighbours } from '../../src/core/grid.ts';

/**
 * Plays from what a club tells it: by single numbers, and else by guessing. It thinks so little
 * because thousands of it share the machine with the server that they measure.
 */
export class Player {
  game;
  moves;
  outcome = 'unfinished';
  #width;
  #symbols;
  #random;
  #planned = [];

  constructor({ id, rows, moves }, random) {
    this.game = id;
    this.moves = moves;
    this.#width = rows[0].length;
    this.#symbols = [...rows.join('')];
    this.#random = random;
  }

  /** It has the next number, so ask once for each answer. */
  nextMove() {
    this.#planned = this.#planned.filter(({ cell }) => this.#symbols[cell] === 'H');
    if (this.#planned.length === 0) this.#planned = this.#plan();
    const { kind, cell } = this.#planned.pop();
    const point = [cell % this.#width, Math.floor(cell / this.#width)];
    return { game: this.game, number: this.moves + 1, kind, cell: point };
  }

  hear({ outcome, changes, hit }) {
    this.moves++;
    this.outcome = outcome;
    for (const [x, y, symbol] of changes) this.#symbols[y * this.#width + x] = symbol;
    for (const [x, y] of hit) this.#planned.push({ kind: 'mark', cell: y * this.#width + x });
  }

  #plan() {
    const symbols = this.#symbols;
    const grid = { width: this.#width, height: symbols.length / this.#width };
    const certain = symbols.flatMap((symbol, cell) => {
      if (!(symbol > 0)) return [];
      const around = neighbours(grid, cell);
      const hidden = around.filter((each) => symbols[each] === 'H');
      const left = symbol - around.filter((each) => symbols[each] === 'F').length;
      if (left > 0 && left < hidden.length) return [];
      return hidden.map((each) => ({ kind: left === 0 ? 'open' : 'mark', cell: each }));
    });
    if (certain.length > 0) return certain;
    const hidden = [...symbols.keys()].filter((cell) => symbols[cell] === 'H');
    return [{ kind: 'open', cell: hidden[this.#random(hidden.length)] }];
  }
}
