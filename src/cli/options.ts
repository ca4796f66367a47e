// What several commands' flags have in common.

import { randomBytes } from 'node:crypto';
import { InvalidArgumentError, Option } from 'commander';
import type { BoardSize } from '../core/board-size.ts';
import { DEALS, possibleDeal, type Deal } from '../core/deal.ts';
import { EFFORTS, type Effort } from '../bot/effort.ts';
import { cellAt, type Point } from '../core/grid.ts';

export function boardOption(): Option {
  return new Option(
    '--board <size>',
    'width, height and mines, such as 30x16x99',
  ).makeOptionMandatory();
}

export function dealOption(): Option {
  return new Option('--deal <deal>', 'how to deal').choices(DEALS).default('opening');
}

export function effortOption(usual: Effort): Option {
  return new Option('--effort <effort>', 'how much work a guess may take')
    .choices(EFFORTS)
    .default(usual);
}

/** Makes a parser for a flag's value. */
export function wholeNumber(least: number, most?: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    const isWhole = /^\d+$/.test(text) && Number.isSafeInteger(number);
    if (isWhole && number >= least && number <= (most ?? number)) return number;
    const range = most === undefined ? `${least}` : `${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number from ${range}.`);
  };
}

export function randomSeed(): string {
  return randomBytes(8).toString('hex');
}

export function warnIfNoOpening(size: BoardSize, deal: Deal, start?: Point): void {
  if (deal === 'opening' && possibleDeal(size, deal, start && cellAt(size, start)) === 'safe') {
    console.error('Too few cells are free for an opening, so only the start is kept safe.');
  }
}
