import { inEnglish } from '../messages/english.ts';
import { message, oneOf, type Message } from '../messages/message.ts';

/** What kind of input was refused. Later releases may add codes. */
export type InputErrorCode =
  'size' | 'cell' | 'layout' | 'option' | 'move' | 'link' | 'position' | 'file' | 'no-guess';

/** The one error that bad input raises. Any other error is a bug in Surefoot. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: InputErrorCode;
  /** Where in the input the fault lies, such as a field's name or a line. */
  readonly place: string;
  /** What `message` says in English, for a page to say in its own language. */
  readonly reason: Message | string;

  /** Surefoot gives a `Message`. Text is for programs that raise this error themselves. */
  constructor(code: InputErrorCode, place: string, reason: Message | string) {
    super(typeof reason === 'string' ? reason : inEnglish(reason));
    this.reason = reason;
    this.code = code;
    this.place = place;
  }
}

const LONGEST_QUOTE = 40;

/** Quotes a user's text for a message: short, and with control characters made visible. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(shown)}"`;
}

/** Makes control characters visible, so that a terminal shows them and does not obey them. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** Returns `value` as one of `choices`, or refuses it and lists them. */
export function checkChoice<T extends string>(
  name: string,
  value: string,
  choices: readonly T[],
): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  const values = { name, choices: oneOf(choices), found: quote(value) };
  throw new InputError('option', name, message('error.choice', values));
}

/** Returns what `read` makes of some input, or the `InputError` with which it refuses it. */
export function orRefusal<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
