// A won game as a short text, for a link. docs/challenges.md describes it.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad, utf8 } from '@scure/base';
import { checkBoardSize, sizeOf } from '../core/board-size.ts';
import { finalLayout, GameState } from '../core/game-state.ts';
import { area, type Cell } from '../core/grid.ts';
import { InputError, orRefusal } from '../core/input-error.ts';
import { layoutFromBitmap, toBitmap, type Layout } from '../core/layout.ts';
import type { Move } from '../core/move.ts';
import { isOpen, Tile, tileAt } from '../core/position.ts';
import { isMove, WIN_RULES, type GameRecord, type Header } from '../core/record.ts';
import { setupLength } from '../core/setup.ts';
import { message, type MessageId } from '../messages/message.ts';
import { checkLimit, LONGEST_NAME } from './limits.ts';
import { singleLine } from './text.ts';
import { packVarints, VarintReader } from './varints.ts';

/** What made a time easier than a plain first attempt. Each is a bit of the link, in this order. */
const CAVEATS = ['aided', 'seen', 'forgiving', 'paused'] as const;
export type Caveat = (typeof CAVEATS)[number];

/** Someone's game on a board. */
export interface Entrant {
  /** Empty if they gave none. */
  readonly name: string;
  readonly record: GameRecord;
  readonly caveats: readonly Caveat[];
}

/** A win to beat. Its record has only the moves that changed something. */
export interface Challenge extends Entrant {
  /** As `packChallenge` wrote it. */
  readonly text: string;
  readonly layout: Layout;
  readonly start: Cell;
  readonly timeMs: number;
}

type TimedMove = Required<Move> & { readonly timeMs: number };

const VERSION = '1';
/** More than any chat takes in one message. */
const LONGEST_CHALLENGE = 8000;
/** A move's time is kept as a share of the whole, so a slow game's link is no longer than a quick one's. */
const TICKS = 4096;
const CHECK_DIGITS = 6;

/** @param wasSeen Whether the player could have known the board. */
export function caveatsOf(record: GameRecord, wasSeen: boolean): Caveat[] {
  const logs = (...kinds: string[]): boolean => record.log.some(({ kind }) => kinds.includes(kind));
  const holds = {
    aided: logs('aid', 'undo') || setupLength(record) > 0,
    seen: wasSeen,
    forgiving: record.header.guesses !== undefined,
    paused: logs('pause'),
  };
  return CAVEATS.filter((caveat) => holds[caveat]);
}

/**
 * Takes a won game, and a name of up to `LONGEST_NAME` characters. It gives nothing if the text
 * would be too long.
 */
export function packChallenge({ name, record, caveats }: Entrant): string | undefined {
  const layout = finalLayout(record)!;
  const moves = movesThatStood(record);
  const totalMs = moves.at(-1)!.timeMs;
  const tickOf = (move?: TimedMove): number =>
    Math.round(((move?.timeMs ?? 0) * TICKS) / (totalMs || 1));
  const steps = moves.map((move, index) => {
    const wait = tickOf(move) - tickOf(moves[index - 1]);
    return (wait * area(layout) + move.cell) * 2 + Number(move.kind === 'mark');
  });
  const bits = caveats.reduce((sum, caveat) => sum | (1 << CAVEATS.indexOf(caveat)), 0);
  const rule = WIN_RULES.indexOf(record.header.winRule);
  const nameBytes = utf8ToBytes(name);
  const bytes = concatBytes(
    packVarints([layout.width, layout.height, rule, bits, totalMs, nameBytes.length]),
    nameBytes,
    toBitmap(layout),
    packVarints(steps),
  );
  const text = sealed(VERSION + base64urlnopad.encode(bytes));
  return text.length > LONGEST_CHALLENGE ? undefined : text;
}

/** Plays the moves, so that a link whose game is not a win is refused here. */
export function parseChallenge(pasted: string): Challenge {
  // A chat may take the end of a sentence for part of the link.
  const text = /^[\w-]*[\da-f]/.exec(pasted.slice(0, LONGEST_CHALLENGE))?.[0] ?? '';
  const body = text.slice(0, -CHECK_DIGITS);
  if (sealed(body) !== text) throw fault('format.challenge.damaged');
  if (!body.startsWith(VERSION)) throw fault('format.challenge.newer');
  const challenge = orRefusal(() =>
    unpack(decoded(() => base64urlnopad.decode(body.slice(VERSION.length)))),
  );
  if (challenge instanceof InputError) throw fault('format.challenge.noWin');
  return { ...challenge, text };
}

/** Ends a text with digits that tell whether it has been cut or changed. */
export function sealed(body: string): string {
  return body + bytesToHex(sha256(utf8ToBytes(body))).slice(0, CHECK_DIGITS);
}

/** The moves that changed something and were not undone. A question mark counts as no mark. */
function movesThatStood(record: GameRecord): TimedMove[] {
  const game = new GameState({ ...record, log: [] });
  const moves: (TimedMove | undefined)[] = [];
  for (const entry of record.log) {
    const isFlag = (): boolean =>
      isMove(entry) && game.position.tiles[entry.cell ?? 0] === Tile.flag;
    const wasFlag = isFlag();
    if (game.apply(entry).length === 0) continue;
    if (!isMove(entry)) moves.pop();
    else
      moves.push(entry.kind === 'mark' && wasFlag === isFlag() ? undefined : (entry as TimedMove));
  }
  return moves.filter((move) => move !== undefined);
}

/** The decoders raise errors of their own. */
function decoded<T>(decode: () => T): T {
  try {
    return decode();
  } catch {
    throw fault('format.challenge.noWin');
  }
}

function unpack(bytes: Uint8Array): Omit<Challenge, 'text'> {
  const reader = new VarintReader(bytes, 'log');
  const grid = checkBoardSize({ width: reader.next(), height: reader.next(), mines: 0 });
  const winRule = WIN_RULES[reader.next()] ?? reader.fail();
  const [bits, timeMs] = [reader.next(), reader.next()];
  checkLimit('time', timeMs);
  const nameBytes = reader.bytes(reader.next());
  const name = singleLine(decoded(() => utf8.encode(nameBytes)));
  if (name.length > LONGEST_NAME) reader.fail();
  const layout = layoutFromBitmap(grid, reader.bytes(Math.ceil(area(grid) / 8)));
  const caveats = CAVEATS.filter((_, bit) => bits & (1 << bit));
  const header: Header = {
    ...({ id: '', deal: 'unknown', origin: 'known', date: 0, device: 'mouse' } as const),
    size: sizeOf(layout),
    winRule,
    // The mines lie where they came to rest. The rule only keeps a review from calling that luck.
    ...(caveats.includes('forgiving') && { guesses: 'fair' }),
  };
  const game = new GameState({ header, layout, log: [] });
  playSteps(game, reader.take(), timeMs);
  if (game.outcome !== 'won' || game.timeMs !== timeMs) reader.fail();
  return { name, record: game.record, caveats, layout, start: game.safeStart!, timeMs };
}

function playSteps(game: GameState, steps: readonly number[], totalMs: number): void {
  const cells = area(game.position);
  let tick = 0;
  for (const step of steps) {
    tick += Math.floor(step / (2 * cells));
    const cell = Math.floor(step / 2) % cells;
    const kind = step % 2 ? 'mark' : isOpen(tileAt(game.position, cell)) ? 'chord' : 'open';
    const changed = game.apply({ kind, cell, timeMs: Math.round((tick / TICKS) * totalMs) });
    if (changed.length === 0) throw fault('format.challenge.noWin');
  }
}

function fault(id: MessageId): InputError {
  return new InputError('link', 'challenge', message(id));
}
