// Plays games to learn from.

import { dealLayout } from '../../src/core/deal.ts';
import { neighbours, type Cell } from '../../src/core/grid.ts';
import type { Layout } from '../../src/core/layout.ts';
import { Minefield } from '../../src/core/minefield.ts';
import { seededRandom, type Random } from '../../src/core/random.ts';
import { chooseGuess, outlookOf } from '../../src/player/choose.ts';
import type { Limits } from '../../src/player/effort.ts';
import type { Evaluate } from '../../src/player/evaluate.ts';
import { Lookahead } from '../../src/player/lookahead.ts';
import type { Outlook } from '../../src/player/outlook.ts';
import { Budget } from '../../src/solver/budget.ts';
import { Status } from '../../src/solver/knowledge.ts';
import { findOdds } from '../../src/solver/odds.ts';
import type { Setting } from './settings.ts';

export interface Player {
  readonly limits: Limits;
  readonly evaluate: Evaluate;
  /** How often, in percent, it tries any guess within the margin, to learn what those are worth. */
  readonly curiosity: number;
}

/**
 * A position of a game. On average it is worth its `credit`, plus what the next one is worth if the
 * game goes on.
 */
export interface Moment {
  readonly outlook: Outlook;
  readonly credit: number;
  readonly goesOn: boolean;
}

/** Positions with more safe cells than this are many and alike, so only some are kept. */
const FEW_SAFE_CELLS = 4;
const KEEP_ONE_IN = 4;

/** Opens the safe cells a wave at a time, and tells of the positions on the way. */
export function* selfPlay(
  { size, deal, start }: Setting,
  seed: string,
  player: Player,
): Generator<Moment> {
  const random = seededRandom(seed);
  const layout = dealLayout(size, deal, start, random);
  const field = new Minefield(size, 'open');
  field.lay(layout);
  field.play({ kind: 'open', cell: start });
  for (let wave = 1; !field.result; wave++) {
    const odds = findOdds(field.position);
    const cells: Cell[] = [];
    for (let cell = 0; cell < odds.risks.length; cell++)
      if (odds.risks[cell] === 0) cells.push(cell);
    if (cells.length <= FEW_SAFE_CELLS || wave % KEEP_ONE_IN === 0) {
      const outlook = outlookOf(field.position, odds);
      if (!outlook) throw new Error(`Game ${seed} is too tangled for exact odds.`);
      if (cells.length > 0) yield { outlook, credit: 0, goesOn: true };
      else {
        const cell = yield* guess(outlook, layout, player, random);
        if (cell === undefined) return;
        cells.push(cell);
      }
    }
    for (const cell of cells) field.play({ kind: 'open', cell });
  }
}

/**
 * Returns the cell, unless it ends the game. A guess is credited with its rating, which averages
 * over its mine and its numbers, less the estimate for the number that came. The later positions then
 * add only the surprise, so that much of the luck cancels.
 */
function* guess(
  outlook: Outlook,
  layout: Layout,
  player: Player,
  random: Random,
): Generator<Moment, Cell | undefined> {
  const { limits, evaluate, curiosity } = player;
  const choice = chooseGuess(outlook, limits, evaluate);
  const exact = choice.endgame.winProbability;
  if (exact !== undefined) {
    yield { outlook, credit: exact, goesOn: false };
    return undefined;
  }
  const budget = new Budget(Infinity);
  let spot = choice.spot ?? outlook.safestOf(outlook.covered);
  const { ratings } = choice;
  const { worth } = ratings[0] ?? new Lookahead(evaluate, budget).rate(outlook, spot, 1);
  if (ratings.length > 1 && random(100) < curiosity) spot = ratings[random(ratings.length)]!.spot;

  const cell = outlook.knowledge.cellOf(spot);
  if (layout.isMine[cell]) {
    yield { outlook, credit: worth, goesOn: false };
    return undefined;
  }
  const after = outlook.suppose(spot, needOf(layout, outlook, cell), budget)!;
  yield { outlook, credit: worth - evaluate(after), goesOn: true };
  // Looking ahead meets a 0 before its neighbours are open, which the game itself never shows.
  yield { outlook: after, credit: 0, goesOn: true };
  return cell;
}

function needOf(layout: Layout, { knowledge }: Outlook, cell: Cell): number {
  const isUnknown = (near: Cell): boolean =>
    knowledge.status[knowledge.spotOf(near)] === Status.unknown;
  return neighbours(layout, cell).filter((near) => layout.isMine[near] && isUnknown(near)).length;
}
