// A backup: one JSON value a line, between a first line that names the format and a last line that
// counts the rest. docs/storage.md describes it.

import * as v from 'valibot';
import { formatBoardSize } from '../core/board-size.ts';
import { InputError, orRefusal } from '../core/input-error.ts';
import type { Recording } from '../core/record.ts';
import { message, type Message } from '../messages/message.ts';
import { ATTEMPT, type Attempt } from './attempt.ts';
import { decodeText, type Sliceable } from './decode.ts';
import { faultAtLine } from './faults.ts';
import { gameFromJson, gameToJson } from './game-file.ts';
import { checkFormat, parseJson } from './json-file.ts';
import { checkShape, identifier, unixMs, wholeNumber } from './json.ts';
import { checkLimit, LONGEST_NAME } from './limits.ts';

/** Each game in it has a version of its own, so a backup's changes only with its other lines. */
const FORMAT = { format: 'surefoot-backup', version: 2 };

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_NAME));
/** Of several players with one name, `namedAt` tells who had it first. */
export const PLAYER = v.object({ id: identifier, name, namedAt: v.optional(unixMs) });
export type Player = v.InferOutput<typeof PLAYER>;

const LINE = v.variant('type', [
  v.object({ type: v.literal('settings'), settings: v.record(v.string(), v.unknown()) }),
  v.object({ type: v.literal('player'), player: PLAYER }),
  v.object({
    type: v.literal('record'),
    playerId: identifier,
    finishedAt: v.optional(unixMs),
    game: v.unknown(),
  }),
  v.object({
    type: v.literal('save'),
    name: v.optional(name),
    playerId: v.optional(identifier),
    savedAt: unixMs,
    game: v.unknown(),
  }),
  v.object({ type: v.literal('attempt'), attempt: ATTEMPT }),
  v.object({ type: v.literal('end'), count: wholeNumber }),
]);

export type BackupItem =
  | { readonly type: 'settings'; readonly settings: Record<string, unknown> }
  | { readonly type: 'player'; readonly player: Player }
  | { readonly type: 'attempt'; readonly attempt: Attempt }
  | {
      readonly type: 'record';
      readonly playerId: string;
      readonly finishedAt?: number;
      readonly game: Recording;
    }
  | {
      readonly type: 'save';
      readonly name?: string;
      readonly playerId?: string;
      readonly savedAt: number;
      readonly game: Recording;
    };

export type BackupGame = Extract<BackupItem, { game: Recording }>;

/** Stands in for a line that cannot be read. */
export interface Unreadable {
  readonly type: 'unreadable';
  /** Names the line, the game on it as far as that can be told, and the cause. */
  readonly reason: Message;
}

/** Enough to name a game that is damaged elsewhere. */
const NAMED_GAME = v.object({
  game: v.object({ width: wholeNumber, height: wholeNumber, mines: wholeNumber, date: unixMs }),
});

/** Enough for the first line, in any encoding. */
const START_BYTES = 400;

export async function looksLikeBackup(file: Sliceable): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, START_BYTES).arrayBuffer());
  return decodeText(start).includes(`"${FORMAT.format}"`);
}

/** Only attempts need version 2, so a backup without any can still be read by release 1.0. */
export async function* makeBackup(
  items: AsyncIterable<BackupItem>,
  attempts: readonly Attempt[] = [],
): AsyncGenerator<string> {
  const line = (json: object): string => `${JSON.stringify(json)}\n`;
  let count = 0;
  yield line({ ...FORMAT, version: attempts.length > 0 ? 2 : 1 });
  for await (const item of items) {
    yield line('game' in item ? { ...item, game: gameToJson(item.game) } : item);
    count++;
  }
  for (const attempt of attempts) yield line({ type: 'attempt', attempt });
  yield line({ type: 'end', count: count + attempts.length });
}

/**
 * A line that cannot be read costs only its own item. A backup with lines missing or added is
 * refused, which is known only once this has run to its end.
 */
export async function* parseBackup(
  lines: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<BackupItem | Unreadable> {
  let number = 0;
  let count: number | undefined;
  let ended = false;
  for await (const line of lines) {
    number++;
    if (line.trim() === '') continue;
    if (count === undefined) {
      checkFormat(parseJson(line), FORMAT, 'backup');
      count = 0;
      continue;
    }
    if (ended) throw faultAtLine(number, message('format.backup.after-end'));
    const item = parseLine(line, number);
    if (item.type !== 'end') {
      count++;
      yield item;
    } else if (item.count === count) {
      ended = true;
    } else {
      throw faultAtLine(
        number,
        message('format.backup.count', { expected: item.count, found: count }),
      );
    }
  }
  if (count === undefined) throw new InputError('file', 'line 1', message('error.empty'));
  if (!ended) throw faultAtLine(number, message('format.backup.cut-short'));
}

type BackupLine = BackupItem | { readonly type: 'end'; readonly count: number };

function parseLine(line: string, number: number): BackupLine | Unreadable {
  let json: unknown;
  const item = orRefusal(() => {
    checkLimit('file', line.length);
    json = parseJson(line);
    return lineFromJson(json);
  });
  if (!(item instanceof InputError)) return item;
  const values = { line: number, cause: item.reason };
  const reason = v.is(NAMED_GAME, json)
    ? message('format.backup.game', {
        ...values,
        board: formatBoardSize(json.game),
        date: json.game.date,
      })
    : message('format.at-line', values);
  return { type: 'unreadable', reason };
}

function lineFromJson(json: unknown): BackupLine {
  const item = checkShape(LINE, json);
  if (item.type !== 'record' && item.type !== 'save') return item;
  const game = gameFromJson(item.game);
  if ((game.elapsedMs === undefined) === (item.type === 'record')) return { ...item, game };
  throw new InputError('file', 'type', message('format.backup.wrong-type'));
}
