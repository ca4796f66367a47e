// The game modes, as EVF and RMV number them.

import { InputError } from '../../core/input-error.ts';
import type { ByteReader } from '../bytes.ts';

export const MODES = { Classic: 0, UPK: 1, Cheat: 2 } as const;

const FIRST_RECURSIVE = 11;
const LAST = 16;

/** Reads a mode of `length` bytes, and tells whether it is fair play. */
export function readFairness(reader: ByteReader, length: number): boolean {
  const place = `byte ${reader.offset}`;
  const mode = reader.uint(length, 'the game mode');
  if (mode > LAST) throw reader.unexpected(`a game mode from 0 to ${LAST}`, mode, length);
  if (mode >= FIRST_RECURSIVE) throw recursiveMode(place, String(mode));
  return mode !== MODES.UPK && mode !== MODES.Cheat;
}

export function recursiveMode(place: string, mode: string): InputError {
  return new InputError(
    'file',
    place,
    `The game was played in mode ${mode}, with recursive chording or flagging, which Surefoot cannot replay.`,
  );
}
