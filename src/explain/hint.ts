import { neighbours, type Cell } from '../core/grid.ts';
import { Tile, tileAt, type Position } from '../core/position.ts';
import { counted, listed } from '../core/words.ts';
import type { Deduction, Hint, SafeHint } from '../solver/hint.ts';
import { explainDeduction } from './deduction.ts';
import { explainGuess } from './guess.ts';
import { step, type HintStep } from './step.ts';
import { Wording, type NameCell } from './wording.ts';

/** With more deductions than this to lead up to the last, they are summed up. */
const MOST_GROUNDS = 4;
const MOST_NUMBERS_NAMED = 4;

/**
 * Tells a hint a little at a time, so that the player can stop once they see it: where to look,
 * the numbers that matter, any mines that must be found first, and then the cell and its reason.
 */
export function explainHint(hint: Hint, position: Position, nameCell: NameCell): HintStep[] {
  const words = new Wording(position, nameCell);
  switch (hint.kind) {
    case 'solved':
      return [step('Nothing is left to open: every covered cell is a mine.')];
    case 'guess':
      return explainGuess(hint, words);
    case 'safe':
      return explainSafe(hint, words);
  }
}

function explainSafe({ cell, wrongFlag, proof }: SafeHint, words: Wording): HintStep[] {
  const last = proof.at(-1)!;
  const reason = explainDeduction(last, words);
  const ending = reason.pop()!;
  const place = words.cell(cell);
  const isPlain = last.safe.length === 1;
  const action = wrongFlag ? ` Take the flag off ${place}.` : isPlain ? '' : ` Open ${place}.`;
  return [
    whereToLook(last, wrongFlag, words),
    ...numbersThatMatter(last, words),
    ...explainGrounds(proof.slice(0, -1), words),
    ...reason,
    { ...ending, text: ending.text + action },
  ];
}

function whereToLook({ rule, numbers }: Deduction, wrongFlag: boolean, words: Wording): HintStep {
  const news = wrongFlag ? 'One of your flags is on a safe cell.' : 'There is a safe cell.';
  const cells = numbers.flatMap(({ cell }) => [cell, ...neighbours(words.position, cell)]);
  const area = [...new Set(cells)];
  if (rule === 'count') return step(`${news} Count the mines that are left.`, { area });
  return step(`${news} Look around ${words.cell(numbers[0]!.cell)}.`, { area });
}

function numbersThatMatter(deduction: Deduction, words: Wording): HintStep[] {
  const { numbers } = deduction;
  if (numbers.length === 0) return [];
  const cells = { numbers: numbers.map((number) => number.cell) };
  if (deduction.rule === 'pattern') {
    const ends = `${words.cell(numbers[0]!.cell)} to ${words.cell(numbers.at(-1)!.cell)}`;
    return [step(`The numbers from ${ends} hold a ${deduction.pattern} pattern.`, cells)];
  }
  const named = numbers.slice(0, MOST_NUMBERS_NAMED).map((number) => words.number(number));
  if (numbers.length > named.length) named.push(counted(numbers.length - named.length, 'other'));
  const lead = numbers.length === 1 ? 'The number that matters is' : 'The numbers that matter are';
  return [step(`${lead} ${listed(named)}.`, cells)];
}

/** What the player has flagged already needs confirming, but not explaining. */
function explainGrounds(grounds: readonly Deduction[], words: Wording): HintStep[] {
  const isFlagged = (cell: Cell): boolean => tileAt(words.position, cell) === Tile.flag;
  const isKnown = ({ mines, safe }: Deduction): boolean =>
    safe.length === 0 && mines.every(isFlagged);
  const fresh = grounds.filter((ground) => !isKnown(ground));
  if (fresh.length > MOST_GROUNDS) return [summary(grounds)];
  const flags = [...new Set(grounds.filter(isKnown).flatMap((ground) => ground.mines))];
  const right =
    flags.length === 1
      ? `Your flag at ${words.cell(flags[0]!)} is right`
      : `These ${flags.length} flags of yours are right`;
  return [
    ...(flags.length > 0 ? [step(`${right}: the numbers prove it.`, { mines: flags })] : []),
    ...fresh.flatMap((ground) => explainDeduction(ground, words)),
  ];
}

function summary(grounds: readonly Deduction[]): HintStep {
  const mines = [...new Set(grounds.flatMap((ground) => ground.mines))];
  const safe = [...new Set(grounds.flatMap((ground) => ground.safe))];
  const numbers = [...new Set(grounds.flatMap((ground) => ground.numbers.map(({ cell }) => cell)))];
  const means = grounds.every(({ rule }) => rule === 'single') ? 'one' : 'one or two';
  const found = [
    ...(mines.length > 0 ? [counted(mines.length, 'mine')] : []),
    ...(safe.length > 0 ? [counted(safe.length, 'safe cell')] : []),
  ];
  return step(`First, taking the numbers ${means} at a time finds ${listed(found)}.`, {
    numbers,
    mines,
    safe,
  });
}
