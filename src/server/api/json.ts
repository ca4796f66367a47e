// The JSON that HTTP and the socket take in, and that they refuse with.

import * as v from 'valibot';
import { Refusal, wordsOf, type Failure } from '../../club/refusals.ts';
import { inEnglish } from '../../messages/english.ts';

export function parseObject(text: string): object {
  try {
    return v.parse(v.looseObject({}), JSON.parse(text));
  } catch {
    throw new Refusal('bad-request', { field: 'JSON' });
  }
}

export function checkInput<Schema extends v.GenericSchema>(
  schema: Schema,
  input: object,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output;
  throw new Refusal('bad-request', { field: v.getDotPath(issues[0]) ?? 'JSON' });
}

export function failureOf({ code, values }: Refusal): Failure {
  return { code, message: inEnglish(wordsOf({ code, values })), values };
}
