import { LEVELS, parseBoardSize } from '../../src/core/board-size.ts';
import { Tile } from '../../src/core/position.ts';
import { findHint } from '../../src/solver/find-hint.ts';
import { findOdds } from '../../src/solver/odds.ts';
import { openingLayout, scattered, startGame } from '../../test/positions.ts';
import { mean, median, millisecondsOf, percentile, repeat } from './measure.ts';
import { percent, printTable } from './report.ts';

/** Times every hint of whole Expert games, played by someone whose guesses are always lucky. */
export function benchHints(): void {
  const times = new Map<string, number[]>();
  for (let game = 0; game < 100; game++) {
    const layout = openingLayout(LEVELS.Expert, `hints ${game}`);
    const field = startGame(layout);
    const isSafe = (cell: number): boolean =>
      field.position.tiles[cell] === Tile.hidden && !layout.isMine[cell];
    for (let near = 0; !field.result; field.play({ kind: 'open', cell: near })) {
      const start = performance.now();
      const hint = findHint(field.position, near);
      const elapsed = performance.now() - start;
      const kind = hint.kind === 'safe' ? hint.proof.at(-1)!.rule : hint.kind;
      if (!times.has(kind)) times.set(kind, []);
      times.get(kind)!.push(elapsed);
      near = hint.kind === 'safe' ? hint.cell : layout.isMine.findIndex((_, cell) => isSafe(cell));
    }
  }
  const rows = [...times].map(([kind, own]) => ({
    Hint: kind,
    Count: own.length,
    'Median ms': median(own),
    '99th percentile ms': percentile(own, 0.99),
  }));
  printTable('Hints in 100 Expert games', rows);
}

/** Compares estimates, forced by a budget of nothing, with the exact odds; and times the worst case. */
export function benchEstimates(): void {
  const errors = repeat(200, (seed) => {
    const { position } = scattered(LEVELS.Expert, 100, `estimates ${seed}`);
    const truth = findOdds(position).risks;
    return Array.from(findOdds(position, 0).risks).flatMap((risk, cell) =>
      risk > 0 && risk < 1 ? [Math.abs(risk - truth[cell]!)] : [],
    );
  }).flat();
  printTable('Error of estimates on scattered Expert positions', [
    {
      Mean: percent(mean(errors)),
      '99th percentile': percent(percentile(errors, 0.99)),
    },
  ]);

  const rows = ['100x100x3500', '1000x1000x350000'].map((board) => {
    const size = parseBoardSize(board);
    const { position } = scattered(size, 0.4 * size.width * size.height, 'tangle');
    let exact = true;
    const ms = millisecondsOf(() => ({ exact } = findOdds(position)));
    return { Board: board, Exact: String(exact), ms };
  });
  printTable('Past the budget', rows);
}
