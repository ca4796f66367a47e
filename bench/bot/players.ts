import { bestCell } from '../../src/bot/choose.ts';
import { LIMITS, type Limits } from '../../src/bot/effort.ts';
import { cellAt } from '../../src/core/grid.ts';
import { checkChoice } from '../../src/core/input-error.ts';
import type { Guesser } from '../../src/simulation/play.ts';
import { safestCell } from '../../src/solver/safest.ts';
import { loadRelease } from '../engine/release.ts';

export interface Player {
  readonly guess: Guesser;
  /** Whether it plays best in every endgame that `fast` can solve. */
  readonly solvesEndgames: boolean;
}

function within(changes: Partial<Limits>): Player {
  const limits = { ...LIMITS.default, ...changes };
  const guess: Guesser = (position, odds) => bestCell(position, odds, limits);
  return { guess, solvesEndgames: limits.searches.length > 0 };
}

const exhaustive = LIMITS.default.searches.slice(0, 1);

/** Each adds one idea to the one before. */
export const LADDER: Record<string, Player> = {
  safest: { guess: safestCell, solvesEndgames: false },
  sealed: within({ searches: [], rounds: [] }),
  exhaustive: within({ searches: exhaustive, rounds: [] }),
  'one-move': within({ searches: exhaustive, rounds: LIMITS.default.rounds.slice(0, 1) }),
  'five-moves': within({ searches: exhaustive }),
  default: within(LIMITS.default),
};

const PLAYERS: Record<string, Player> = {
  ...LADDER,
  fast: within(LIMITS.fast),
  deep: within(LIMITS.deep),
};

export async function playerNamed(name: string): Promise<Player> {
  checkChoice('player', name, [...Object.keys(PLAYERS), 'release']);
  return PLAYERS[name] ?? (await releasedPlayer());
}

/** At its default effort. */
async function releasedPlayer(): Promise<Player> {
  const release = await loadRelease();
  if (!release) throw new Error('Set SUREFOOT_BASELINE to a built release to compare with it.');
  const guess: Guesser = (position) => cellAt(position, release.bestMove(position));
  return { guess, solvesEndgames: true };
}
