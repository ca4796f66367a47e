// A remark on a move. It needs only the review's data, so a page can do without the solver.

import type { Caption } from '../explain/caption.ts';
import { chanceOf, readAlike } from '../explain/chance.ts';
import { message, sentences, type Message } from '../messages/message.ts';
import { isAsSafe } from '../solver/safest.ts';
import type { ReviewedMove } from './review.ts';

/** Beyond this, a percentage is easier to picture. */
const LONGEST_ODDS = 10;

/**
 * For the move that lost a game, this says whether it was you or the odds. It marks the `safe` cell
 * that a mistake passed over, or else a `safer` one, and the `wrong` flags that misled a chord.
 * `underHeading` leaves out the words "Bad luck", which a heading has said.
 */
export function explainMove(move: ReviewedMove, { underHeading = false } = {}): Caption {
  const result = !move.hitMine ? 'survived' : underHeading ? 'headed' : 'mine';
  const { best, mistake, wrongFlags } = move;
  const instead = mistake && best && { [best.risk === 0 ? 'safe' : 'safer']: [best.cell] };
  // A flag may have been right until the strict rule moved its mine, so it takes no blame.
  if (wrongFlags.length === 0 || move.punished) {
    return { message: aboutMove(move, result), marks: { ...instead } };
  }
  return { message: aboutChord(move, result), marks: { ...instead, wrong: wrongFlags } };
}

function aboutMove(move: ReviewedMove, result: string): Message {
  if (move.forgiven) return aboutForgiven(move);
  if (move.isFirst) return message('move.first', { result });
  if (move.verdict === 'safe') return message('move.safe', { kind: move.kind });
  if (move.mistake) return aboutMistake(move);
  if (move.unavoidable) return message('move.unavoidable', { result, cases: casesOf(move) });
  if (move.risk === null) return message('move.tangled');

  const odds = oddsOf(move);
  if (move.riskierButBest) return message('move.riskierButBest', { result, ...odds });
  if (!isAsSafe(move.risk, move.best!.risk) && !readAlike(odds.risk, odds.lowest))
    return message('move.nearlySafest', { result, ...odds });
  return message('move.safest', { result, ...odds, cases: casesOf(move) });
}

function aboutForgiven({ movedMines, risk }: ReviewedMove): Message {
  if (!movedMines) return message('move.forgiven');
  return message(risk === null ? 'guesses.movedInTangle' : 'guesses.moved');
}

function aboutMistake(move: ReviewedMove): Message {
  const { risk, hitMine, best, missed } = move;
  if (best?.risk === 0) {
    const cover = missed?.flagged ? 'flag' : 'none';
    if (move.punished) return message('guesses.punished', { cover });
    if (risk === 1) return message('move.blunder.safe', { cover });
    return message(hitMine ? 'move.needless.mine' : 'move.needless.survived', { cover });
  }
  if (risk !== 1) return message('move.poorOdds', oddsOf(move));
  return best ? message('move.blunder.safer', oddsOf(move)) : message('move.blunder');
}

/** A chord hits a mine only if a flag is wrong. */
function aboutChord(move: ReviewedMove, result: string): Message {
  const { wrongFlags, best, mistake, risk } = move;
  const count = wrongFlags.length;
  const cause = message('chord.wrongFlags', { count });
  if (mistake && best?.risk === 0) {
    const isUnderTheFlag = count === 1 && wrongFlags[0] === best.cell;
    return isUnderTheFlag ? message('chord.flagOnSafe') : sentences(cause, message('chord.safe'));
  }
  if (risk === 1) return sentences(cause, message('chord.impossible'));
  if (mistake) return sentences(cause, message('chord.poorOdds', oddsOf(move)));
  if (move.unavoidable)
    return message('chord.unavoidable', { result, count, cases: casesOf(move) });
  return risk === null ? cause : message('chord.fair', { result, count });
}

function oddsOf({ best, risk }: ReviewedMove): Record<'risk' | 'lowest', Message> {
  return { risk: chanceOf(risk!), lowest: chanceOf(best!.risk) };
}

/** The 5 of `1 in 5` where that is exact, and otherwise 0. */
function casesOf({ risk }: ReviewedMove): number {
  if (!risk) return 0;
  const cases = Math.round(1 / risk);
  const isExact = Math.abs(risk * cases - 1) < 1e-9;
  return isExact && cases > 1 && cases <= LONGEST_ODDS ? cases : 0;
}
