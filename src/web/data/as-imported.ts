import { GameState } from '../../core/game-state.ts';
import type { Recording } from '../../core/record.ts';
import type { FiledGame } from './storage/records.ts';

/** A game from a file ranks apart from those played here, even if Surefoot wrote the file. */
export function asImported({ record, track = [] }: Recording, playerId: string): FiledGame {
  const origin = record.header.origin === 'known' ? 'known' : 'imported';
  const header = { ...record.header, origin, day: undefined } as const;
  return { game: new GameState({ ...record, header }), track, playerId };
}
