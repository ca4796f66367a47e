// The one way in: bytes of any supported format to a recording, a layout or a position.

import { InputError, orRefusal } from '../core/input-error.ts';
import { message, oneOf, sentences } from '../messages/message.ts';
import { isLayoutJson, parseLayoutJson } from './boards/layout-json.ts';
import { isMbf, parseMbf } from './boards/mbf.ts';
import { parseMineFile } from './boards/mine-layout.ts';
import { isPttacg, parsePttacg } from './boards/pttacg.ts';
import {
  formatName,
  formatOfName,
  type Content,
  type FileContent,
  type FileFormat,
} from './content.ts';
import { decodeText } from './decode.ts';
import { parseGameFile } from './game-file.ts';
import { checkLimit } from './limits.ts';
import { isMineText } from './mine.ts';
import type { Capture } from './mouse/events.ts';
import { importCapture } from './mouse/import-capture.ts';
import { parsePasted } from './pasted.ts';
import { parseAvf } from './recordings/avf.ts';
import { parseEvf } from './recordings/evf.ts';
import { hasMvfBanner, parseMvf } from './recordings/mvf.ts';
import { isRawvf, parseRawvf } from './recordings/rawvf.ts';
import { isRmv, parseRmv } from './recordings/rmv.ts';
import { UnclearText } from './typed/typed.ts';

const READERS: Record<FileFormat, (bytes: Uint8Array) => Content> = {
  surefoot: (bytes) => ({ kind: 'recording', recording: parseGameFile(decodeText(bytes)) }),
  avf: (bytes) => played(parseAvf(bytes)),
  rmv: (bytes) => played(parseRmv(bytes)),
  evf: (bytes) => played(parseEvf(bytes)),
  mvf: (bytes) => played(parseMvf(bytes)),
  rawvf: (bytes) => played(parseRawvf(bytes)),
  mbf: (bytes) => ({ kind: 'layout', layout: parseMbf(bytes) }),
  pttacg: (bytes) => ({ kind: 'layout', layout: parsePttacg(decodeText(bytes)) }),
  mine: (bytes) => parseMineFile(decodeText(bytes)),
};

const FORMAT_NAMES = '.surefoot AVF EVF MVF RMV RAWVF MBF ABF .mine PTTACG'.split(' ');

/** These have no signature, so the only test of one is to read it. */
const UNSIGNED: readonly FileFormat[] = ['avf', 'evf', 'mvf'];

/**
 * Reads a file as the format of its extension. If it has none that is known, or is plainly of
 * another format, the content decides. Text in no format may be a link or a typed position.
 *
 * @param reading Which of the readings of an `UnclearText` to take, from 1.
 */
export function readFile(bytes: Uint8Array, name = '', reading?: number): FileContent {
  if (bytes.length === 0) throw new InputError('file', 'byte 0', message('error.empty'));
  checkLimit('file', bytes.length);
  const named = formatOfName(name);
  const asNamed = named && attempt(named, bytes);
  if (asNamed && !(asNamed instanceof InputError)) return asNamed;

  const [board, ...others] = layoutsIn(bytes) ?? [];
  if (others.length > 0) {
    throw new InputError('file', 'line 2', message('format.many', { count: others.length + 1 }));
  }
  if (board) return board;

  const recognised = recognise(bytes);
  const asRecognised = recognised === named ? asNamed : recognised && attempt(recognised, bytes);
  if (asRecognised && !(asRecognised instanceof InputError)) return asRecognised;

  for (const format of named ? [] : UNSIGNED) {
    const content = attempt(format, bytes);
    if (!(content instanceof InputError)) return content;
  }
  const text = couldBePasted(bytes, named, recognised) ? decodeText(bytes) : '';
  const pasted = text ? orRefusal(() => parsePasted(text, reading)) : undefined;
  if (pasted && !(pasted instanceof InputError)) return pasted;
  if (pasted instanceof UnclearText || pasted?.code === 'link') throw pasted;
  throw (
    asNamed ?? asRecognised ?? (text ? withExample(pasted ?? unknownFormat()) : unknownFormat())
  );
}

/** The boards that `generate --json` printed, or nothing for any other file. */
export function layoutsIn(bytes: Uint8Array): FileContent[] | undefined {
  const isTheirs = isLayoutJson(decodeText(bytes.subarray(0, 4096)));
  return isTheirs ? parseLayoutJson(decodeText(bytes)) : undefined;
}

const ROW_OF_A_LAYOUT = /^[\dMF]*[hm][\dhmMF]*$/m;

/** A damaged file must be refused for its fault, and not searched for something like rows. */
function couldBePasted(bytes: Uint8Array, named?: FileFormat, recognised?: FileFormat): boolean {
  const start = decodeText(bytes.subarray(0, 4096));
  if (start.includes('\0')) return false;
  if (recognised === 'mine' && ROW_OF_A_LAYOUT.test(start)) return false;
  if (named) return named === 'mine' && !(recognised === 'mine' && start.includes('H'));
  if (recognised === 'surefoot') return !/"(?:format|version)"/.test(start);
  return recognised === undefined || recognised === 'mine';
}

function withExample({ code, place, reason }: InputError): InputError {
  const example = message('typed.example', { example: '01HH / 02HH / 01FH' });
  return new InputError(
    code,
    place,
    typeof reason === 'string' ? reason : sentences(reason, example),
  );
}

function played(capture: Capture): Content {
  return { kind: 'recording', recording: importCapture(capture) };
}

function attempt(format: FileFormat, bytes: Uint8Array): FileContent | InputError {
  try {
    return { ...READERS[format](bytes), format };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return new InputError(
      error.code,
      error.place,
      message('format.unreadable', { format: formatName(format), cause: error.reason }),
    );
  }
}

function recognise(bytes: Uint8Array): FileFormat | undefined {
  if (isRmv(bytes)) return 'rmv';
  const text = decodeText(bytes.subarray(0, 65_536));
  if (/^\s*\{/.test(text)) return 'surefoot';
  if (isRawvf(text)) return 'rawvf';
  if (isMineText(text)) return 'mine';
  if (isPttacg(text)) return 'pttacg';
  if (isMbf(bytes)) return 'mbf';
  return hasMvfBanner(bytes) ? 'mvf' : undefined;
}

function unknownFormat(): InputError {
  return new InputError(
    'file',
    'byte 0',
    message('format.unknown', { formats: oneOf(FORMAT_NAMES) }),
  );
}
