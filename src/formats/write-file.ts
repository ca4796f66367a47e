// The one way out: a recording, a layout or a position to the bytes of a format.

import { InputError } from '../core/input-error.ts';
import type { Layout } from '../core/layout.ts';
import { Tile } from '../core/position.ts';
import type { Recording } from '../core/record.ts';
import { isWhole } from '../core/shown-position.ts';
import { message, type Message } from '../messages/message.ts';
import { makeMbf } from './boards/mbf.ts';
import { formatForJsMinesweeper, formatMineLayout } from './boards/mine-layout.ts';
import { makePttacg } from './boards/pttacg.ts';
import {
  formatName,
  layoutOf,
  positionOf,
  writtenText,
  type Content,
  type WritableFormat,
  type WriteOptions,
  type Written,
} from './content.ts';
import { derivedHeader } from './derived-header.ts';
import { makeGameFile } from './game-file.ts';
import { formatMine } from './mine.ts';
import { makeEvf } from './recordings/evf-writer.ts';
import { makeRawvf } from './recordings/rawvf-writer.ts';

const WRITERS: Record<WritableFormat, (content: Content, layout: Layout) => Written> = {
  surefoot: (content, layout) => writtenText(makeGameFile(recordingOf(content, layout))),
  rawvf: (content, layout) => makeRawvf(recordingOf(content, layout), layout),
  evf: (content, layout) => makeEvf(recordingOf(content, layout), layout),
  mbf: (_, layout) => ({ bytes: makeMbf(layout), losses: [] }),
  pttacg: (_, layout) => writtenText(`${makePttacg(layout)}\n`),
  mine: (content, layout) => writtenText(formatMineLayout(layout, positionOf(content))),
};

/** @throws InputError if the format cannot hold the layout, or would change the outcome or time. */
export function writeFile(
  content: Content,
  format: WritableFormat,
  { dialect }: WriteOptions = {},
): Written {
  if (dialect && format !== 'mine') {
    throw new InputError(
      'option',
      'dialect',
      message('format.dialect', { format: formatName(format) }),
    );
  }
  const layout = layoutOf(content);
  if (dialect === 'jsminesweeper') {
    if (!layout) throw missingMines(content, 'JSMinesweeper');
    return writtenText(formatForJsMinesweeper(layout), lossesOfMinesAlone(content));
  }
  if (!layout) return writeWithoutLayout(content, format);
  const { bytes, losses } = WRITERS[format](content, layout);
  return { bytes, losses: [...lossesOfKind(content, format), ...losses] };
}

function writeWithoutLayout(content: Content, format: WritableFormat): Written {
  if (content.kind === 'position' && format === 'mine') {
    const { position } = content;
    if (isWhole(position)) return writtenText(formatMine(position));
    throw new InputError('position', 'position', message('format.mine.not-whole'));
  }
  if (content.kind === 'recording' && format === 'surefoot')
    return writtenText(makeGameFile(content.recording));
  throw missingMines(content, formatName(format));
}

function missingMines(content: Content, format: string): InputError {
  const fault = content.kind === 'position' ? 'format.no-mines.position' : 'format.no-mines.game';
  return new InputError('layout', 'layout', message(fault, { format }));
}

/** What is lost because the format is for another kind of content. */
function lossesOfKind(content: Content, format: WritableFormat): Message[] {
  const isRecording = content.kind === 'recording';
  if (format === 'mine') return isRecording ? [message('loss.all-but-position')] : [];
  return !isRecording || format === 'mbf' || format === 'pttacg' ? lossesOfMinesAlone(content) : [];
}

function lossesOfMinesAlone(content: Content): Message[] {
  if (content.kind === 'recording') return [message('loss.all-but-mines')];
  const tiles = Array.from(content.position?.tiles ?? []);
  return tiles.some((tile) => tile !== Tile.hidden) ? [message('loss.position')] : [];
}

/** A layout alone is a game that has not begun. */
function recordingOf(content: Content, layout: Layout): Recording {
  if (content.kind === 'recording') return content.recording;
  const header = derivedHeader(layout, { reveals: [], endMs: 0 }, { origin: 'known', date: 0 });
  return { record: { header, layout, log: [] } };
}
