// The game modes, as EVF and RMV number them.

import type { ByteReader } from '../bytes.ts';

export const MODES = { Classic: 0, UPK: 1, Cheat: 2 } as const;

const FIRST_RECURSIVE = 11;
const LAST = 16;

/** Reads a mode of `length` bytes, and tells whether it is fair play. */
export function readFairness(reader: ByteReader, length: number): boolean {
  const mode = reader.uint(length);
  if (mode > LAST) throw reader.unexpected('format.mode.unknown', mode, length);
  if (mode >= FIRST_RECURSIVE) throw reader.unexpected('format.mode.recursive', mode, length);
  return mode !== MODES.UPK && mode !== MODES.Cheat;
}
