// `.surefoot`: one game, finished or not, as JSON. docs/formats.md describes it.

import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { checkBoardSize } from '../core/board-size.ts';
import { GameState, OUTCOMES } from '../core/game-state.ts';
import { checkedCellAt, pointOf, type Grid } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { layoutFromBitmap, toBitmap } from '../core/layout.ts';
import { MOVE_KINDS } from '../core/move.ts';
import {
  AIDS,
  isMove,
  type Entry,
  type GameRecord,
  type Header,
  type RecordEntry,
  type Recording,
} from '../core/record.ts';
import type { Track } from '../core/track.ts';
import { message } from '../messages/message.ts';
import { HEADER_FIELDS } from './header.ts';
import { checkFormat, parseJson } from './json-file.ts';
import { checkShape, wholeNumber } from './json.ts';
import { checkLimit, INPUT_LIMITS } from './limits.ts';
import { packTrack, unpackTrack } from './packed-track.ts';
import { afterGaps, gapsBetween, packVarints, VarintReader } from './varints.ts';

const FORMAT = { format: 'surefoot-game', version: 2 };

const point = v.strictTuple([wholeNumber, wholeNumber]);
/** Room for the longest track. Decoding takes several times the memory of the text. */
const LONGEST_BYTES = 12_000_000;

const bytes = v.pipe(
  v.string(),
  v.maxLength(LONGEST_BYTES),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return base64urlnopad.decode(dataset.value);
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);

const ENTRY = v.union([
  v.strictTuple([wholeNumber, v.picklist(MOVE_KINDS), v.nullable(point)]),
  v.strictTuple([wholeNumber, v.picklist(['open', 'chord']), point, v.string()]),
  v.strictTuple([wholeNumber, v.picklist(['pause', 'resume', 'undo', 'abandon', 'setup'])]),
  v.strictTuple([wholeNumber, v.literal('aid'), v.picklist(AIDS)]),
  v.strictTuple([wholeNumber, v.literal('questions'), v.boolean()]),
]);
type EntryJson = v.InferOutput<typeof ENTRY>;

const GAME = v.object({
  ...HEADER_FIELDS,
  width: v.number(),
  height: v.number(),
  mines: v.number(),
  start: v.optional(point),
  player: v.optional(v.string()),
  outcome: v.picklist(OUTCOMES),
  timeMs: wholeNumber,
  layout: v.optional(bytes),
  log: v.array(v.unknown()),
  track: v.optional(bytes),
});

export function makeGameFile(recording: Recording): string {
  return `${JSON.stringify(gameToJson(recording))}\n`;
}

export function parseGameFile(text: string): Recording {
  return gameFromJson(parseJson(text));
}

export function gameToJson({ record, player, track = [], elapsedMs = 0 }: Recording): object {
  const { size, start, ...header } = record.header;
  const game = new GameState(record);
  return {
    ...FORMAT,
    version: versionFor(record),
    ...size,
    ...header,
    start: start === undefined ? start : pointOf(size, start),
    player,
    outcome: game.outcome,
    timeMs: game.over
      ? game.timeMs
      : Math.max(game.timeMs, Math.min(elapsedMs, INPUT_LIMITS.time.most)),
    layout: record.layout && base64urlnopad.encode(toBitmap(record.layout)),
    log: record.log.map((entry) => entryToJson(entry, size)),
    track: trackToJson(track, record.log.length * ENTRY_BYTES + game.cellsMoved * MOVED_BYTES),
  };
}

/** The most that an entry takes as JSON, and that all but the log and the track do. */
const ENTRY_BYTES = 33;
const OTHER_BYTES = 200_000;
/** And the most for each cell that gained or lost a mine. */
const MOVED_BYTES = 6;

/** The track is only for display, so it gives way where it could make the file too large to read. */
function trackToJson(track: Track, logBytes: number): string | undefined {
  const text = base64urlnopad.encode(packTrack(track));
  const room = INPUT_LIMITS.file.most - OTHER_BYTES - logBytes;
  return text !== '' && text.length <= Math.min(room, LONGEST_BYTES) ? text : undefined;
}

/**
 * The oldest version that can hold a game, so that older releases open all that they can. The
 * reader of version 1 would play a game with a guess rule as a classic one, and rank a board
 * of a chosen 3BV among the others.
 */
function versionFor({ header, log }: GameRecord): number {
  const isNew = (entry: Entry): boolean =>
    entry.kind === 'setup' || (entry.kind === 'aid' && ['flags', 'counters'].includes(entry.aid));
  return header.guesses || header.bbbvRange || log.some(isNew) ? 2 : 1;
}

/** Plays the log, so that a game which contradicts itself is refused here. */
export function gameFromJson(json: unknown): Recording {
  checkFormat(json, FORMAT, 'game');
  const { width, height, mines, start, player, outcome, timeMs, layout, log, track, ...fields } =
    checkShape(GAME, json);
  const size = checkBoardSize({ width, height, mines });
  const header: Header = { ...fields, size, ...(start && { start: checkedCellAt(size, start) }) };
  checkLimit('time', timeMs);
  checkLimit('recordedName', player?.length ?? 0);
  const game = new GameState({ header, layout: layout && layoutFromBitmap(size, layout), log: [] });
  playLog(game, log);
  if (game.outcome !== outcome) {
    throw new InputError(
      'file',
      'outcome',
      message('format.game.outcome', { stated: outcome, played: game.outcome }),
    );
  }
  if (game.over ? timeMs !== game.timeMs : timeMs < game.timeMs) {
    throw new InputError(
      'file',
      'timeMs',
      message('format.game.time', { stated: timeMs, played: game.timeMs }),
    );
  }
  return {
    record: game.record,
    player,
    track: track && unpackTrack(track),
    elapsedMs: game.over ? undefined : timeMs,
  };
}

function playLog(game: GameState, log: readonly unknown[]): void {
  checkLimit('moves', log.length);
  log.forEach((json, index) => {
    // Naming the place of every entry would leave a string behind for each.
    const checked = v.is(ENTRY, json) ? json : checkShape(ENTRY, json, `log.${index}`);
    game.apply(entryFromJson(checked, game.position, index));
    checkLimit('undone', game.cellsUndone);
  });
}

function entryToJson(entry: RecordEntry, grid: Grid): EntryJson {
  const { timeMs, moved } = entry;
  if (moved && (entry.kind === 'open' || entry.kind === 'chord')) {
    const gaps = base64urlnopad.encode(packVarints(gapsBetween(moved)));
    return [timeMs, entry.kind, [...pointOf(grid, entry.cell!)], gaps];
  }
  if (isMove(entry))
    return [timeMs, entry.kind, entry.cell === undefined ? null : [...pointOf(grid, entry.cell)]];
  if (entry.kind === 'aid') return [timeMs, entry.kind, entry.aid];
  return entry.kind === 'questions' ? [timeMs, entry.kind, entry.on] : [timeMs, entry.kind];
}

function entryFromJson(
  [timeMs, kind, detail, gaps]: EntryJson,
  grid: Grid,
  index: number,
): RecordEntry {
  if (kind === 'aid') return { timeMs, kind, aid: detail };
  if (kind === 'questions') return { timeMs, kind, on: detail };
  if (!detail) return { timeMs, kind };
  const move = { timeMs, kind, cell: checkedCellAt(grid, detail) };
  if (gaps === undefined) return move;
  const reader = new VarintReader(checkShape(bytes, gaps, `log.${index}.3`), 'log');
  return { ...move, moved: afterGaps(reader.take()) };
}
