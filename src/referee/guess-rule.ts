// The fair and strict rules. They need the solver, so a referee is handed them and a page with a
// classic game never loads them.

import { MOST_CELLS_MOVED, type GameState } from '../core/game-state.ts';
import type { Cell } from '../core/grid.ts';
import { cellsOpenedBy, type Move } from '../core/move.ts';
import { seededRandom } from '../core/random.ts';
import { findOdds, type Odds } from '../solver/odds.ts';
import { assess, choseToGuess, hadToGuess, type Assessment } from '../solver/verdict.ts';
import { Redraw } from './redraw.ts';
import type { MineMover } from './referee.ts';

/** The last odds found in each game. What they prove holds until a number is covered again. */
const PROOFS = new WeakMap<GameState, { odds: Odds; cellsUndone: number }>();

/** Keeps the rule in a game's header. The same seed and play always move the mines the same way. */
export function mineMover(seed: string): MineMover {
  return (game, move) => {
    const moved = minesToMove(game, move, seed);
    return moved && game.cellsMoved + moved.length <= MOST_CELLS_MOVED ? moved : undefined;
  };
}

function minesToMove(game: GameState, move: Required<Move>, seed: string): Cell[] | undefined {
  const { position, header, cellsUndone } = game;
  const layout = game.layout!;
  const opened = cellsOpenedBy(position, move);
  const hitsMine = opened.some((cell) => layout.isMine[cell]);
  if (!hitsMine && (header.guesses !== 'strict' || wereProvedSafe(game, opened))) return undefined;

  const odds = findOdds(position);
  PROOFS.set(game, { odds, cellsUndone });
  const assessment = assess(position, move, odds);
  if (!(hitsMine ? isForgivable(assessment, odds) : choseToGuess(assessment))) return undefined;

  const redraw = new Redraw(layout, position, odds, seededRandom(`${seed}/moved/${game.opened}`));
  if (hitsMine) return redraw.sparing(opened);
  return redraw.mining(opened.filter((cell) => odds.risks[cell] !== 0));
}

function wereProvedSafe(game: GameState, cells: readonly Cell[]): boolean {
  const proofs = PROOFS.get(game);
  if (proofs?.cellsUndone !== game.cellsUndone) return false;
  return cells.every((cell) => proofs.odds.risks[cell] === 0);
}

/** Past the solver's budget the player has the benefit of the doubt, unless a cell is plainly safe. */
function isForgivable(assessment: Assessment, { risks }: Odds): boolean {
  return hadToGuess(assessment) || (assessment.verdict === 'unknown' && !risks.includes(0));
}
