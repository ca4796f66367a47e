// Remarks on a whole game.

import type { Grade } from '../core/grade.ts';
import { caption, type Caption } from '../explain/caption.ts';
import { chanceOf } from '../explain/chance.ts';
import { message, sentences, type Message } from '../messages/message.ts';
import { explainMove } from './explain-move.ts';
import type { Hesitation, GameReview, ReviewedMove } from './review.ts';

/** Labels for what it takes to find a safe cell. */
export const REASONING_NAMES: Readonly<Record<Grade, Message>> = {
  basic: { id: 'reasoning.basic' },
  pairs: { id: 'reasoning.pairs' },
  chains: { id: 'reasoning.chains' },
  counting: { id: 'reasoning.counting' },
};

/** For a loss, why. For a win, whether it needed luck. */
export function explainOutcome({ outcome, moves, hasSetup }: GameReview): Caption {
  if (outcome === 'lost') return explainMove(moves.at(-1)!);
  if (moves.length === 0) return caption('outcome.unplayed');
  const risky = moves.filter(({ verdict }) => verdict !== 'safe');
  const standing = risky.filter(({ undone }) => !undone);
  const aside = standing.length < risky.length ? [message('outcome.undone')] : [];
  if (hasSetup) aside.push(message('outcome.setup'));
  return { message: sentences(aboutGuesses(outcome, standing), ...aside), marks: {} };
}

function aboutGuesses(outcome: GameReview['outcome'], risky: readonly ReviewedMove[]): Message {
  const chanced = risky.filter(({ forgiven }) => !forgiven);
  const count = risky.length - chanced.length;
  if (count === 0) return aboutLuck(outcome, chanced);
  if (chanced.length === 0) return message('outcome.allForgiven', { outcome, count });
  return sentences(aboutLuck(outcome, chanced), message('outcome.alsoForgiven', { count }));
}

function aboutLuck(outcome: GameReview['outcome'], risky: readonly ReviewedMove[]): Message {
  if (risky.length === 0) return message('outcome.noGuess', { outcome });
  const guesses = risky.filter(({ risk }) => risk !== null);
  const [count, tangled] = [guesses.length, risky.length - guesses.length];
  if (count === 0) return message('outcome.tangled', { outcome, tangled });

  const needless = guesses.filter(({ missed }) => missed).length;
  const id = needless === count ? 'outcome.needlessGuesses' : 'outcome.guesses';
  const chance = chanceOf(survivalOf(guesses));
  return sentences(
    message(id, { outcome, count, needless }),
    message(tangled > 0 ? 'outcome.survivalBound' : 'outcome.survival', { chance, tangled }),
  );
}

/** The chance of surviving every known risk that was left to luck, and not taken back. */
export function survivalOf(moves: readonly ReviewedMove[]): number {
  const risks = moves.flatMap(({ risk, forgiven, punished, undone }) =>
    risk && !forgiven && !undone ? [punished ? 1 : risk] : [],
  );
  if (risks.length === 0) return 1;
  if (risks.includes(1)) return 0;
  // The product can round to 0 or 1, which would claim a certainty.
  const survival = risks.reduce((chance, risk) => chance * (1 - risk), 1);
  return Math.min(Math.max(survival, Number.MIN_VALUE), 1 - Number.EPSILON);
}

export function explainHesitation({ move, waiting }: Hesitation): Caption {
  const seconds = move.pauseMs / 1000;
  if (waiting) {
    const { reasoning, cell } = waiting;
    return caption('pause.safe', { seconds, reasoning }, { safe: [cell] });
  }
  const nothingWasSafe = move.best !== undefined && move.best.risk > 0;
  return caption(nothingWasSafe ? 'pause.nothingSafe' : 'pause.tangled', { seconds });
}
