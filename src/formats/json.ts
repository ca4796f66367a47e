// What Surefoot's own JSON formats share: a name, a version, and errors that say where.

import * as v from 'valibot';
import { InputError } from '../core/input-error.ts';
import { checkLimit } from './limits.ts';

export interface JsonFormat {
  readonly format: string;
  readonly version: number;
}

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const identifier = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** Unix milliseconds, within the years that every browser can show. */
export const unixMs = v.pipe(wholeNumber, v.maxValue(253_402_300_799_999));

export function parseJson(text: string): unknown {
  checkStructure(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = text.trimStart().startsWith('{')
      ? `It is cut short or damaged: its JSON does not parse${whereIn(text, String(error))}.`
      : 'It is not a Surefoot file: it does not hold JSON.';
    throw new InputError('file', 'JSON', text.trim() === '' ? 'It is empty.' : cause);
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

/** Only the engine's message says where JSON went wrong, and not every message does. */
function whereIn(text: string, message: string): string {
  const offset = /end of/i.test(message) ? text.length : /at position (\d+)/.exec(message)?.[1];
  return offset === undefined ? '' : ` at character ${offset}`;
}

/** Refuses another program's JSON, and ours from a later version. `noun` names the format. */
export function checkFormat(json: unknown, { format, version }: JsonFormat, noun: string): void {
  if (!v.is(v.object({ format: v.literal(format) }), json)) {
    throw new InputError('file', 'format', `It is not a Surefoot ${noun}.`);
  }
  const found = checkShape(v.object({ version: v.pipe(wholeNumber, v.minValue(1)) }), json).version;
  if (found > version) {
    throw new InputError(
      'file',
      'version',
      `It comes from a newer Surefoot: its format is version ${found}, and this one reads up to ${version}.`,
    );
  }
}

/** @param within The place of `data`, if it is part of something larger. */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  within?: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const place = [within, v.getDotPath(issue)].filter(Boolean).join('.') || 'top level';
  const wrong = issue.type === 'max_length' ? 'is too long' : 'has a value that is not allowed';
  const fault = issue.input === undefined ? 'is missing' : wrong;
  throw new InputError('file', place, `The field "${place}" ${fault}.`);
}
