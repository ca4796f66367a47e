// One sentence about a move. It needs only the review's data, so a page can do without the solver.

import type { Cell } from '../core/grid.ts';
import { listed } from '../core/words.ts';
import { formatChance } from '../explain/chance.ts';
import type { NameCell } from '../explain/wording.ts';
import { isAsSafe } from '../solver/safest.ts';
import type { ReviewedMove } from './review.ts';

/** A sentence, and the cells that it points to. */
export interface Remark {
  readonly text: string;
  /** A safe cell that the move passed over. `proveSafe` gives its proof. */
  readonly safe?: Cell;
  /** Where nothing was safe, a cell with clearly better odds. */
  readonly better?: Cell;
  /** The flags that led a chord onto a mine. */
  readonly wrongFlags: readonly Cell[];
}

const MOST_FLAGS_NAMED = 2;
/** Beyond this, a percentage is easier to picture. */
const LONGEST_ODDS = 10;

/** For the move that lost a game, this is the sentence that says whether it was you or the odds. */
export function explainMove(move: ReviewedMove, nameCell: NameCell): Remark {
  const { best, mistake, wrongFlags } = move;
  const text = wrongFlags.length > 0 ? aboutChord(move, nameCell) : aboutMove(move, nameCell);
  const instead =
    mistake && best && (best.risk === 0 ? { safe: best.cell } : { better: best.cell });
  return { text, wrongFlags, ...instead };
}

function aboutMove(move: ReviewedMove, nameCell: NameCell): string {
  if (move.isFirst) {
    return move.hitMine
      ? 'Bad luck: the very first cell was a mine, and nothing could have told you.'
      : 'The first move, with nothing to go on yet.';
  }
  if (move.verdict === 'safe') {
    return `${move.kind === 'chord' ? 'That chord' : 'That cell'} was provably safe.`;
  }
  if (move.mistake) return aboutMistake(move, nameCell);
  if (move.unavoidable) {
    const clause = `${isCoinToss(move) ? 'that 50/50' : 'a guess there'} could never have been avoided`;
    return move.hitMine
      ? `Bad luck: ${clause}, so it was sound to take it.`
      : `A sound move: ${clause}.`;
  }
  if (move.risk === null) return 'That position was too tangled to work out the odds.';
  return `${move.hitMine ? 'Bad luck' : 'A fair guess'}: nothing was safe, and ${fairOdds(move)}.`;
}

function aboutMistake(move: ReviewedMove, nameCell: NameCell): string {
  const { risk, hitMine } = move;
  const best = move.best;
  if (best?.risk === 0) {
    const safe = safeClause(move, nameCell);
    if (risk === 1) return `That mine could have been worked out, and ${safe}.`;
    return hitMine
      ? `You did not have to guess: ${safe}.`
      : `The guess paid off, but you did not have to make it: ${safe}.`;
  }
  if (risk !== 1) return `Nothing was safe, but ${betterOdds(move)}.`;
  return best
    ? `Nothing was safe, but that mine could have been worked out: another cell's risk was ${formatChance(best.risk)}.`
    : 'That mine could have been worked out.';
}

/** A chord hits a mine only if a flag is wrong. */
function aboutChord(move: ReviewedMove, nameCell: NameCell): string {
  const { wrongFlags, best, mistake, risk } = move;
  const wrong = `the chord hit a mine because ${wrongFlagsClause(wrongFlags, nameCell)}`;
  const lead = `T${wrong.slice(1)}`;
  if (mistake && best?.risk === 0) {
    if (!wrongFlags.includes(best.cell))
      return `${lead}; you had a safe cell at ${nameCell(best.cell)}.`;
    const which = wrongFlags.length === 1 ? 'that cell' : nameCell(best.cell);
    return `${lead}: ${which} was provably safe.`;
  }
  if (risk === 1) return `${lead}: the flags around that number could not all be right.`;
  if (mistake) return `${lead}; nothing was safe, but ${betterOdds(move)}.`;
  if (move.unavoidable) {
    return `Bad luck: ${wrong}, in a ${isCoinToss(move) ? '50/50' : 'guess'} that could never have been avoided.`;
  }
  return risk === null
    ? `${lead}.`
    : `Bad luck: ${wrong}, but nothing was safe and the guess was fair.`;
}

function wrongFlagsClause(flags: readonly Cell[], nameCell: NameCell): string {
  if (flags.length === 1) return `your flag at ${nameCell(flags[0]!)} was wrong`;
  return flags.length > MOST_FLAGS_NAMED
    ? `${flags.length} flags were wrong, one of them at ${nameCell(flags[0]!)}`
    : `your flags at ${listed(flags.map((flag) => nameCell(flag)))} were wrong`;
}

function safeClause({ best, missed }: ReviewedMove, nameCell: NameCell): string {
  return `${nameCell(best!.cell)} was safe${missed?.flagged ? ', under your flag' : ''}`;
}

function betterOdds({ best, risk }: ReviewedMove): string {
  const [lowest, taken] = [formatChance(best!.risk), formatChance(risk!)];
  return `another cell had better odds: ${lowest} against your ${taken}`;
}

function fairOdds({ best, risk, riskierButBest }: ReviewedMove): string {
  const [lowest, taken] = [formatChance(best!.risk), formatChance(risk!)];
  if (riskierButBest) return `yours was the best guess, though riskier: ${taken} against ${lowest}`;
  if (isAsSafe(risk!, best!.risk)) {
    const cases = oneIn(risk!);
    return `you took ${cases ? `the best odds, 1 in ${cases}` : `the lowest risk, ${taken}`}`;
  }
  return `your risk of ${taken} was close to the lowest${lowest === taken ? '' : `, ${lowest}`}`;
}

function isCoinToss({ risk }: ReviewedMove): boolean {
  return risk !== null && oneIn(risk) === 2;
}

/** The 5 of `1 in 5`, where that is exact. */
function oneIn(risk: number): number | undefined {
  const cases = Math.round(1 / risk);
  const isExact = Math.abs(risk * cases - 1) < 1e-9;
  return isExact && cases > 1 && cases <= LONGEST_ODDS ? cases : undefined;
}
