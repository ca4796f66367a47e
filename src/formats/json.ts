// What Surefoot's own JSON formats share: common fields, and errors that say where.

import * as v from 'valibot';
import { InputError } from '../core/input-error.ts';
import { message } from '../messages/message.ts';

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const identifier = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** Unix milliseconds, within the years that every browser can show. */
export const unixMs = v.pipe(wholeNumber, v.maxValue(253_402_300_799_999));

/** @param within The place of `data`, if it is part of something larger. */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  within?: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = [within, v.getDotPath(issue)].filter(Boolean).join('.');
  if (!field) throw new InputError('file', 'top level', message('error.json.shape'));
  const wrong = issue.type === 'max_length' ? 'error.field.long' : 'error.field.wrong';
  const fault = issue.input === undefined ? 'error.field.missing' : wrong;
  throw new InputError('file', field, message(fault, { field }));
}

/** What a line from another program holds, or nothing if it is not JSON. */
export function jsonInLine(line: string): unknown {
  try {
    // Trimming also takes off the byte order mark with which PowerShell starts a stream.
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}
