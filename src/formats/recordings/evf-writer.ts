// Writes EVF version 4, with only the codes that every reader of it knows.

import { utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../../core/input-error.ts';
import { toBitmap, type Layout } from '../../core/layout.ts';
import type { Recording } from '../../core/record.ts';
import { surveyLayout } from '../../core/survey.ts';
import { message } from '../../messages/message.ts';
import { ByteWriter } from '../bytes.ts';
import type { Written } from '../content.ts';
import { checkSidesFit } from '../mine-list.ts';
import { modeNumber } from '../modes.ts';
import { BASIC_KINDS, CELL_SIZE, cellUnder, outsideOf, type MouseEvent } from '../mouse/events.ts';
import { exportEvents, type Exported } from '../mouse/export-events.ts';
import { playEvents } from '../mouse/play-events.ts';
import { singleLine } from '../text.ts';
import { PRACTICE_MARK, EVF } from './evf.ts';

const WON = 0x80;
const NO_FLAGS = 0x10;
const NO_QUESTION_MARKS = 0x80;
const LONGEST_GAME_MS = 0xffff_ffff;

export function makeEvf(recording: Recording, layout: Layout): Written {
  checkSidesFit(layout, 'EVF');
  const exported = exportEvents(recording, layout, false);
  if (exported.timeMs > LONGEST_GAME_MS) {
    throw new InputError('file', 'time', message('format.evf.too-long'));
  }
  const { events, losses } = startAtFirstReveal(exported);
  const writer = new ByteWriter();
  writeHeader(writer, recording, exported);
  writer.bytes(toBitmap(layout));
  writer.int(2, 0); // No metrics.
  writeEvents(writer, layout, events);
  writer.u8(EVF.end);
  writer.int(2, 0); // No checksum.
  const { deal, guesses } = recording.record.header;
  const losesRules = exported.fairness !== 'Classic' && deal === 'no-guess' && !guesses;
  return {
    bytes: writer.finish(),
    losses: losesRules ? [...losses, message('loss.rules')] : losses,
  };
}

/** EVF times a game from its first reveal, so that has to be at 0 for the game to keep its time. */
function startAtFirstReveal(exported: Exported): Pick<Exported, 'events' | 'losses'> {
  const { events, losses } = exported;
  const { firstReveal = -1, eventCount, over } = playEvents(exported);
  const lateMs = events[firstReveal]?.timeMs ?? 0;
  if (lateMs === 0) return exported;
  if (over && eventCount === firstReveal + 1) {
    throw new InputError('file', 'time', message('format.evf.late-end', { timeMs: lateMs }));
  }
  const moved = events.map((event, index) =>
    index <= firstReveal ? { ...event, timeMs: 0 } : event,
  );
  return {
    // An unfinished game lasts until its last event, which may be the one just moved.
    events: over ? moved : [...moved, { ...events.at(-1)!, kind: 'mv' }],
    losses: [...losses, message('loss.first-open', { timeMs: lateMs })],
  };
}

function writeHeader(
  writer: ByteWriter,
  { record, player = '' }: Recording,
  exported: Exported,
): void {
  const { layout, game, fairness, timeMs } = exported;
  const { date } = record.header;
  const flagless = record.log.every((entry) => entry.kind !== 'mark');
  // The bits for an official and a fair game stay clear: only a checksum could vouch for them.
  const summary = EVF.transcoded | (game.outcome === 'won' ? WON : 0) | (flagless ? NO_FLAGS : 0);
  writer.u8(EVF.version, summary, NO_QUESTION_MARKS, layout.height, layout.width);
  writer.int(2, layout.mines);
  writer.u8(CELL_SIZE);
  writer.int(2, modeNumber(record.header, fairness));
  writer.int(2, surveyLayout(layout).bbbv);
  writer.int(4, timeMs);
  writer.bytes(utf8ToBytes('XX')); // No country.
  writer.int(8, date * 1000);
  writer.int(8, (date + timeMs) * 1000);
  // The program, the converter, the encoding, the player, the competition and no unique id.
  const competition = fairness !== 'Classic' && record.header.guesses ? PRACTICE_MARK : '';
  const texts = ['Surefoot', 'Surefoot', 'utf-8', singleLine(player), competition, ''];
  for (const text of texts) writer.bytes(utf8ToBytes(`${text}\0`));
  writer.int(2, 0); // No device id.
}

function writeEvents(writer: ByteWriter, layout: Layout, events: readonly MouseEvent[]): void {
  const outside = outsideOf(layout);
  let last = { timeMs: 0, x: 0, y: 0 };
  const write = (event: MouseEvent): void => {
    const { x, y } = cellUnder(layout, event) === undefined ? outside : event;
    let waitMs = event.timeMs - last.timeMs;
    while (waitMs > 0xff) {
      const pauseMs = Math.min(waitMs, 0xffff);
      writer.u8(EVF.pause);
      writer.int(2, pauseMs);
      waitMs -= pauseMs;
    }
    writer.u8(BASIC_KINDS.findIndex((kind) => kind === event.kind) + 1, waitMs);
    writer.int(2, x - last.x);
    writer.int(2, y - last.y);
    last = { timeMs: event.timeMs, x, y };
  };
  // Other readers need the list to start at time 0, and not with a release.
  const [first] = events;
  if (first?.kind !== 'mv' || first.timeMs > 0)
    write({ ...(first ?? outside), kind: 'mv', timeMs: 0 });
  events.forEach(write);
}
