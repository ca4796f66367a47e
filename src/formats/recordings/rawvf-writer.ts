import { levelName } from '../../core/board-size.ts';
import type { Layout } from '../../core/layout.ts';
import type { Recording } from '../../core/record.ts';
import { message } from '../../messages/message.ts';
import { writtenText, type Written } from '../content.ts';
import { formatDate } from '../dates.ts';
import { CELL_SIZE, type MouseEvent } from '../mouse/events.ts';
import { exportEvents } from '../mouse/export-events.ts';
import { rowsOf, singleLine } from '../text.ts';

/** The other programs' Beginner is 8x8. */
const LEVELS: Partial<Record<string, string>> = {
  'Classic Beginner': 'Beginner',
  Intermediate: 'Intermediate',
  Expert: 'Expert',
};

export function makeRawvf(recording: Recording, layout: Layout): Written {
  const { events, questionMarks, timeMs, fairness, losses } = exportEvents(recording, layout, true);
  const { header } = recording.record;
  const fields = {
    RawVF_Version: 'Rev6',
    Program: 'Surefoot',
    Player: singleLine(recording.player ?? ''),
    Timestamp: header.date === 0 ? '' : formatDate(header),
    Level: LEVELS[levelName(layout) ?? ''] ?? 'Custom',
    Width: layout.width,
    Height: layout.height,
    Mines: layout.mines,
    Marks: questionMarks ? 'On' : 'Off',
    Time: secondsOf(timeMs),
    // Other programs skip the last two keys, so the mode has to tell them that guesses were forgiven.
    Mode: header.guesses && fairness === 'Classic' ? 'Lucky' : fairness,
    Deal: header.deal === 'no-guess' ? header.deal : '',
    Guesses: header.guesses ?? '',
  };
  const lines = [
    ...Object.entries(fields).flatMap(([key, value]) => (value === '' ? [] : `${key}: ${value}`)),
    'Board:',
    ...rowsOf(layout, (cell) => (layout.isMine[cell] ? '*' : '0')),
    'Events:',
    ...events.map(eventLine),
  ];
  const notes = fairness === 'Cheat' ? [message('loss.cheat-mode')] : [];
  return writtenText(`${lines.join('\n')}\n`, [...losses, ...notes]);
}

/** Readers take only so many digits, and any place this far out is off the board. */
const FARTHEST_PIXEL = 999_999;

function withinReach(pixel: number): number {
  return Math.min(Math.max(pixel, -FARTHEST_PIXEL), FARTHEST_PIXEL);
}

function eventLine({ kind, timeMs, ...pixel }: MouseEvent): string {
  const [x, y] = [withinReach(pixel.x), withinReach(pixel.y)];
  const column = Math.floor(x / CELL_SIZE) + 1;
  const row = Math.floor(y / CELL_SIZE) + 1;
  return `${secondsOf(timeMs)} ${kind} ${column} ${row} (${x} ${y})`;
}

function secondsOf(timeMs: number): string {
  return (timeMs / 1000).toFixed(3);
}
