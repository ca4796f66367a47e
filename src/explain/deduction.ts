// The reason behind each kind of deduction, in plain words.

import { neighbours, type Cell } from '../core/grid.ts';
import { isOpen, tileAt } from '../core/position.ts';
import { counted, listed } from '../core/words.ts';
import type { CitedNumber, Deduction, MineCount, PatternName } from '../solver/hint.ts';
import { step, type HintStep } from './step.ts';
import { explainChain } from './supposition.ts';
import { coveredBy, type Wording } from './wording.ts';

export function explainDeduction(deduction: Deduction, words: Wording): HintStep[] {
  const { numbers, mines, safe } = deduction;
  const told = (text: string): HintStep[] => {
    const area = coveredBy(numbers);
    return [step(text, { area, numbers: numbers.map((number) => number.cell), mines, safe })];
  };
  switch (deduction.rule) {
    case 'single':
      return told(singleReason(numbers[0]!, words));
    case 'pair':
      return told(pairReason(deduction, words));
    case 'pattern':
      return told(patternReason(deduction, words));
    case 'chain':
      return explainChain(numbers, safe[0]!, words);
    case 'count':
      return told(countReason(deduction, deduction.count, words));
  }
}

function singleReason(number: CitedNumber, words: Wording): string {
  const { covers, need } = number;
  const value = words.value(number);
  if (need === 0) {
    const mines = value === 1 ? 'its mine' : `its ${value} mines`;
    const has = value === 0 ? 'touches no mines' : `already touches ${mines}`;
    const rest = `its ${value === 0 ? '' : 'other '}${covers.length} covered cells`;
    return `${words.number(number)} ${has}, so ${words.verdict(covers, 'safe', rest)}.`;
  }
  const covered = neighbours(words.position, number.cell).filter(
    (cell) => !isOpen(tileAt(words.position, cell)),
  );
  const room =
    covered.length === value
      ? `touches only ${counted(value, 'covered cell')}`
      : `${words.needs(number)} and has only ${counted(need, 'cell')} left`;
  const all = need === value ? `all ${need}` : `the remaining ${need}`;
  return `${words.number(number)} ${room}, so ${words.verdict(covers, 'mines', all)}.`;
}

function pairReason({ numbers, mines, safe }: Deduction, words: Wording): string {
  const [greater, lesser] = numbers as [CitedNumber, CitedNumber];
  const value = words.value(lesser);
  const other = value === words.value(greater) ? `the second ${value}` : `the ${value}`;
  const opening = `${words.number(greater)} ${words.needs(greater)}`;
  const cleared = words.verdict(safe, 'safe', `its other ${safe.length} cells`);
  if (mines.length === 0) {
    return (
      `${opening}, among cells that ${words.number(lesser)} touches too. ` +
      `That satisfies ${other}, so ${cleared}.`
    );
  }
  const mined = words.verdict(mines, 'mines', `its other ${mines.length} cells`);
  const reason =
    `${opening}, but ${words.number(lesser)} allows only ${lesser.need} in the cells that they ` +
    `share. So ${mined}`;
  if (safe.length === 0) return `${reason}.`;
  return `${reason}, and the shared cells satisfy ${other}: ${cleared}.`;
}

const PATTERN_REASONS: Record<PatternName, string> = {
  '1-2-1':
    'Each 1 allows the 2 only one mine in the cells that they share, so its mines lie across from the 1s',
  '1-2-2-1':
    'Each 2 gets at most one mine from the cells that it shares with a 1, so the mines lie across from the 2s',
};

function patternReason(deduction: Deduction & { rule: 'pattern' }, words: Wording): string {
  const { numbers, pattern, safe } = deduction;
  const reading = numbers.every((number) => number.need === words.value(number))
    ? `This is the ${pattern} pattern`
    : `Less the mines that they already touch, these numbers make the ${pattern} pattern`;
  const cleared = words.verdict(safe, 'safe', `the other ${safe.length} cells beside them`);
  return `${reading}. ${PATTERN_REASONS[pattern]}. That satisfies the numbers, so ${cleared}.`;
}

function countReason(deduction: Deduction, count: MineCount | undefined, words: Wording): string {
  const { numbers, safe } = deduction;
  const cell = safe[0]!;
  const cleared = words.verdict(safe, 'safe', `the other ${safe.length} covered cells`);
  if (!count) return `No other way of placing the mines adds up to their count, so ${cleared}.`;

  const { left, totals } = count;
  const total = words.position.mines;
  const sum =
    left === total
      ? `The board has ${total === 0 ? 'no mines' : counted(total, 'mine')}.`
      : `${counted(total, 'mine')} less the ${total - left} found leaves ${left || 'none'}.`;
  if (left === 0) return `${sum} So ${cleared}.`;
  const isCited = numbers.some((number) => number.covers.includes(cell));
  if (!isCited && totals[0]! > left) {
    const these = numbers.length === 1 ? 'This number needs' : 'These numbers need at least';
    return `${sum} ${these} ${totals[0]! - 1}, which leaves none for anywhere else. So ${cleared}.`;
  }
  return `${sum} ${misfit(cell, count, words)} So ${cleared}.`;
}

/** Why the mines would not add up with one on `cell`. */
function misfit(cell: Cell, { left, totals, elsewhere }: MineCount, words: Wording): string {
  const suppose = `With a mine at ${words.cell(cell)}, the marked cells would hold`;
  const tooMany = totals.find((total) => total > left);
  const tooFew = totals.findLast((total) => total < left);
  if (tooFew === undefined) return `${suppose} at least ${tooMany!}, which is too many.`;
  const held = [`at most ${tooFew}`, ...(tooMany === undefined ? [] : [`at least ${tooMany}`])];
  const rest =
    elsewhere === 0
      ? 'there is no other cell'
      : `the rest of the board has room for only ${elsewhere}`;
  return `${suppose} ${listed(held, 'or')}, and ${rest}: that never makes ${left}.`;
}
