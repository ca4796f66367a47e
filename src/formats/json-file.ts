// Reading a file of JSON: its size, its syntax, and the name and version of its format.

import * as v from 'valibot';
import { InputError } from '../core/input-error.ts';
import { message, type Message } from '../messages/message.ts';
import { checkShape, wholeNumber } from './json.ts';
import { checkLimit } from './limits.ts';

interface JsonFormat {
  readonly format: string;
  /** The latest that can be read. */
  readonly version: number;
}

export function parseJson(text: string): unknown {
  checkStructure(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError('file', 'JSON', whyNotJson(text, String(error)));
  }
}

/** What a move takes at most, as `[0,"open",[0,0]],` does, and what the rest of a game may. */
const MOVE = { brackets: 2, commas: 4 };
const SPARE_MOVES = 100;

/** Parsed JSON can take thirty times the memory of its text, so it is measured first. */
function checkStructure(text: string): void {
  let depth = 0;
  let brackets = 0;
  let commas = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const symbol = text[at];
    if (symbol === '"') isInString = !isInString;
    else if (isInString) at += symbol === '\\' ? 1 : 0;
    else if (symbol === ',') commas++;
    else if (symbol === ']' || symbol === '}') depth--;
    else if (symbol === '[' || symbol === '{') {
      brackets++;
      checkLimit('nesting', ++depth);
    }
  }
  checkLimit('moves', Math.max(brackets / MOVE.brackets, commas / MOVE.commas) - SPARE_MOVES);
}

function whyNotJson(text: string, complaint: string): Message {
  if (text.trim() === '') return message('error.empty');
  if (!text.trimStart().startsWith('{')) return message('error.json.absent');
  // Only the engine's complaint says where JSON went wrong, and not every complaint does.
  const offset = /end of/i.test(complaint) ? text.length : /at position (\d+)/.exec(complaint)?.[1];
  return offset === undefined
    ? message('error.json.damaged')
    : message('error.json.damaged-at', { offset });
}

/** Refuses another program's JSON, and ours from a later version. */
export function checkFormat(
  json: unknown,
  { format, version }: JsonFormat,
  kind: 'game' | 'backup',
): void {
  if (!v.is(v.object({ format: v.literal(format) }), json)) {
    throw new InputError('file', 'format', message('error.json.foreign', { kind }));
  }
  const found = checkShape(v.object({ version: v.pipe(wholeNumber, v.minValue(1)) }), json).version;
  if (found > version) {
    throw new InputError('file', 'version', message('error.json.newer', { found, version }));
  }
}
