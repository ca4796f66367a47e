// A game, or a stretch of one, as the database holds it.

import * as v from 'valibot';
import { checkBoardSize } from '../../../core/board-size.ts';
import { GameState } from '../../../core/game-state.ts';
import { layoutFromBitmap, toBitmap } from '../../../core/layout.ts';
import type { Entry, GameRecord } from '../../../core/record.ts';
import type { Track } from '../../../core/track.ts';
import { HEADER_FIELDS } from '../../../formats/header.ts';
import { checkShape, wholeNumber } from '../../../formats/json.ts';
import { packLog, unpackLog } from '../../../formats/packed-log.ts';
import { packTrack, unpackTrack } from '../../../formats/packed-track.ts';

/** Some entries of a log, with the header and the layout if those are new. */
export interface Part extends Partial<GameRecord> {
  readonly log: GameRecord['log'];
  readonly track?: Track;
}

export interface PlayedGame {
  readonly game: GameState;
  readonly track: Track;
}

const bytes = v.instance(Uint8Array);
const HEADER = v.object({
  ...HEADER_FIELDS,
  size: v.object({ width: v.number(), height: v.number(), mines: v.number() }),
  start: v.optional(wholeNumber),
});
const PART = v.object({
  header: v.optional(HEADER),
  layout: v.optional(bytes),
  log: bytes,
  track: bytes,
});

export function packPart({ header, layout, log, track = [] }: Part): object {
  return { header, layout: layout && toBitmap(layout), log: packLog(log), track: packTrack(track) };
}

/**
 * Joins stored parts and plays them. `starts` has the index of each part's first entry. What follows
 * a gap, which a failed write leaves, is dropped. Damage of any kind raises an `InputError`.
 */
export function unpackGame(
  stored: readonly unknown[],
  starts: readonly number[] = [0],
): PlayedGame {
  const parts: v.InferOutput<typeof PART>[] = [];
  const log: Entry[] = [];
  for (const [index, value] of stored.entries()) {
    if (starts[index] !== log.length) break;
    const part = checkShape(PART, value);
    parts.push(part);
    for (const entry of unpackLog(part.log)) log.push(entry);
  }
  const { header } = checkShape(v.object({ header: HEADER }), {
    header: parts.findLast((part) => part.header)?.header,
  });
  const bitmap = parts.find((part) => part.layout)?.layout;
  const size = checkBoardSize(header.size);
  return {
    game: new GameState({ header, layout: bitmap && layoutFromBitmap(size, bitmap), log }),
    track: parts.flatMap((part) => unpackTrack(part.track)),
  };
}
