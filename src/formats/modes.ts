// The game modes of other programs, and the rules that they stand for here.

import type { Header } from '../core/record.ts';
import type { ByteReader } from './bytes.ts';

export interface Mode extends Pick<Header, 'guesses'> {
  /** `known` in a cheat mode, and where the board was known beforehand. */
  readonly origin: 'imported' | 'known';
  readonly deal?: 'no-guess';
}

export const STANDARD: Mode = { origin: 'imported' };
export const PRACTICE: Mode = { origin: 'known' };

/** The other programs' names: UPK is a board that was known beforehand. */
export type Fairness = 'Classic' | 'UPK' | 'Cheat';

const UPK = 1;
const CHEAT = 2;

/** As EVF and RMV number them. A game is written with the first that has its rules. */
const MODES: readonly Mode[] = [
  STANDARD,
  PRACTICE, // UPK
  PRACTICE, // Cheat
  STANDARD, // Density
  STANDARD, // Windows 7
  { ...STANDARD, deal: 'no-guess' },
  { ...STANDARD, deal: 'no-guess', guesses: 'strict' },
  { ...STANDARD, deal: 'no-guess', guesses: 'fair' },
  { ...STANDARD, deal: 'no-guess' },
  { ...STANDARD, guesses: 'strict' },
  { ...STANDARD, guesses: 'fair' },
];
const LAST_RECURSIVE = 16;
const NO_RULE = 0xffff;

/** Reads a mode of `length` bytes. */
export function readMode(reader: ByteReader, length: number): Mode {
  const number = reader.uint(length);
  const mode = number === NO_RULE ? PRACTICE : MODES[number];
  if (mode) return mode;
  const fault = number <= LAST_RECURSIVE ? 'format.mode.recursive' : 'format.mode.unknown';
  throw reader.unexpected(fault, number, length);
}

/** A guess rule comes before being practice, since without it the game would look like rare luck. */
export function modeNumber({ deal, guesses }: Header, fairness: Fairness): number {
  if (fairness !== 'Classic' && !guesses) return fairness === 'UPK' ? UPK : CHEAT;
  const noGuess = deal === 'no-guess' ? deal : undefined;
  return MODES.findIndex((mode) => mode.deal === noGuess && mode.guesses === guesses);
}
