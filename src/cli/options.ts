// What several commands' flags have in common.

import { randomBytes } from 'node:crypto';
import { InvalidArgumentError, Option } from 'commander';
import { EFFORTS, type Effort } from '../bot/effort.ts';
import type { BoardSize } from '../core/board-size.ts';
import { DEALS, possibleDeal, type Deal } from '../core/deal.ts';
import { cellAt, type Point } from '../core/grid.ts';
import { inEnglish } from '../messages/english.ts';
import { message, type Message } from '../messages/message.ts';
import { help } from './help.ts';
import { remark } from './output.ts';

export function boardOption(): Option {
  return new Option('--board <size>', help('help.board')).makeOptionMandatory();
}

export function dealOption(): Option {
  return new Option('--deal <deal>', help('help.deal')).choices(DEALS).default('opening');
}

export function effortOption(usual: Effort): Option {
  return new Option('--effort <effort>', help('help.effort')).choices(EFFORTS).default(usual);
}

export function readingOption(): Option {
  return new Option('--reading <number>', help('help.reading')).argParser(wholeNumber(1));
}

/** Commander puts the flag and the value before the reason. */
export function invalidValue(reason: Message): InvalidArgumentError {
  return new InvalidArgumentError(inEnglish(reason));
}

/** Makes a parser for a flag's value. */
export function wholeNumber(least: number, most?: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    const isWhole = /^\d+$/.test(text) && Number.isSafeInteger(number);
    if (isWhole && number >= least && number <= (most ?? number)) return number;
    throw invalidValue(
      most === undefined
        ? message('flag.wholeFrom', { least })
        : message('flag.wholeBetween', { least, most }),
    );
  };
}

export function randomSeed(): string {
  return randomBytes(8).toString('hex');
}

export function warnIfNoOpening(size: BoardSize, deal: Deal, start?: Point): void {
  if (deal === 'opening' && possibleDeal(size, deal, start && cellAt(size, start)) === 'safe') {
    remark(message('command.noOpening'));
  }
}
