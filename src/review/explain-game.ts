// Sentences about a whole game.

import type { Grade } from '../core/grade.ts';
import { counted } from '../core/words.ts';
import { formatChance } from '../explain/chance.ts';
import type { NameCell } from '../explain/wording.ts';
import { explainMove } from './explain-move.ts';
import type { Hesitation, GameReview, ReviewedMove } from './review.ts';

/** Each completes "safe, by …". */
export const REASONING_NAMES: Readonly<Record<Grade, string>> = {
  basic: 'one number at a time',
  pairs: 'two numbers together',
  chains: 'three or more numbers together',
  counting: 'the count of mines left',
};

/** For a loss, why. For a win, whether it needed luck. */
export function explainOutcome({ outcome, moves }: GameReview, nameCell: NameCell): string {
  if (outcome === 'lost') return explainMove(moves.at(-1)!, nameCell).text;
  if (moves.length === 0) return 'No cell was opened.';
  const risky = moves.filter(({ verdict }) => verdict !== 'safe');
  const standing = risky.filter(({ undone }) => !undone);
  const aside = standing.length < risky.length ? ', not counting the moves that you took back' : '';
  const lead = { won: 'You won', abandoned: 'You left the game', unfinished: 'You got this far' };
  return `${lead[outcome]} ${luckClause(standing, aside)}.`;
}

function luckClause(risky: readonly ReviewedMove[], aside: string): string {
  if (risky.length === 0) return `without a guess${aside || ': no luck was needed'}`;
  const guesses = risky.filter(({ risk }) => risk !== null);
  const tangled = risky.length - guesses.length;
  if (guesses.length === 0) return `with ${counted(tangled, 'move')} too tangled to judge${aside}`;

  // The product of many chances can round to 0, which would claim the impossible.
  const survival = guesses.reduce((chance, { risk }) => chance * (1 - risk!), 1);
  const chance = formatChance(Math.min(Math.max(survival, Number.MIN_VALUE), 1 - Number.EPSILON));
  const them = ['it', 'both'][guesses.length - 1] ?? 'them all';
  const more = tangled > 0 ? ` and ${counted(tangled, 'move')} too tangled to judge` : '';
  const bound = tangled > 0 ? `them all was at most ${chance}` : `${them} was ${chance}`;
  return `with ${guessesClause(guesses)}${more}${aside}: the chance of surviving ${bound}`;
}

function guessesClause(guesses: readonly ReviewedMove[]): string {
  const { length } = guesses;
  const needless = guesses.filter(({ missed }) => missed).length;
  const noun = length === 1 ? 'guess' : 'guesses';
  if (needless === length) return `${length} needless ${noun}`;
  return `${length} ${noun}${needless > 0 ? ` (${needless} needless)` : ''}`;
}

export function explainHesitation({ move, waiting }: Hesitation, nameCell: NameCell): string {
  const lead = `You paused for ${(move.pauseMs / 1000).toFixed(1)} s`;
  if (waiting) {
    return `${lead}, while ${nameCell(waiting.cell)} was safe, by ${REASONING_NAMES[waiting.reasoning]}.`;
  }
  const nothingWasSafe = move.best !== undefined && move.best.risk > 0;
  return `${lead}, with good reason: ${nothingWasSafe ? 'nothing was safe' : 'the position was very tangled'}.`;
}
