// How much Surefoot takes from outside. Each limit is far above what players bring, and is checked
// before the memory is spent. docs/formats.md lists them.

import { InputError } from '../core/input-error.ts';
import { grouped } from '../core/words.ts';

const MEGABYTE = 2 ** 20;
const YEAR_MS = 365 * 24 * 3_600_000;

interface Limit {
  readonly most: number;
  readonly refusal: string;
}

function sizeLimit(subject: string, megabytes: number): Limit {
  const refusal = `${subject} is larger than the limit of ${grouped(megabytes)} MB.`;
  return { most: megabytes * MEGABYTE, refusal };
}

function countLimit(subject: string, most: number, things: string): Limit {
  return { most, refusal: `${subject} more than the limit of ${grouped(most)} ${things}.` };
}

export const INPUT_LIMITS = {
  /** A quarter of an hour of play takes 0.3 MB. A line of a backup may be as long. */
  file: sizeLimit('It', 32),
  /** Room for 300,000 Expert wins. */
  backup: sizeLimit('The backup', 4000),
  /** A position of the largest board takes half of this. */
  link: countLimit('It has', 2_000_000, 'characters'),
  lines: countLimit('It has', 200_000, 'lines'),
  nesting: countLimit('It has', 32, 'levels of nesting'),
  moves: countLimit('It has', 1_000_000, 'moves'),
  /** Also for the samples of a track: ten hours of a mouse that never rests. */
  events: countLimit('It has', 1_000_000, 'mouse events'),
  /** Without this, a small file could open and cover a vast board without end. */
  undone: countLimit('Its undos cover', 10_000_000, 'cells'),
  time: { most: 10 * YEAR_MS, refusal: 'Its clock runs past the limit of 10 years.' },
  recordedName: countLimit("The player's name has", 1000, 'characters'),
};

/** Of a player or a save. A name inside a recording may be longer, since it is only shown. */
export const LONGEST_NAME = 60;

export function checkLimit(name: keyof typeof INPUT_LIMITS, amount: number): void {
  const { most, refusal } = INPUT_LIMITS[name];
  if (amount > most) throw new InputError(name === 'link' ? 'link' : 'file', name, refusal);
}
