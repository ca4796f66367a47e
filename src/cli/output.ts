import { inEnglish } from '../messages/english.ts';
import { message, type Message } from '../messages/message.ts';
import { CommandError } from './command-error.ts';

/** Whatever reads the output has stopped, as `head` does. That is no fault. */
export class ClosedOutput extends Error {}

/** Prints a line of results. */
export function print(text: string): Promise<void> {
  return write(`${text}\n`);
}

/** Prints a remark on stderr, apart from the results. */
export function remark(words: Message): void {
  console.error(inEnglish(words));
}

/** Waits for the reader, so that a long run's memory stays flat. */
export function write(text: string | Uint8Array): Promise<void> {
  const { stdout } = process;
  // The callback is told of a failure too, but an error event with no listener ends the process.
  if (stdout.listenerCount('error') === 0) stdout.on('error', () => undefined);
  return new Promise((resolve, reject) => {
    stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve();
      else if (error.code === 'EPIPE') reject(new ClosedOutput());
      else reject(new CommandError(message('command.cannotWrite', { cause: error.message })));
    });
  });
}

/** Replaces the line of progress on a terminal, or clears it. Elsewhere it does nothing. */
export function showProgress(words?: Message): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${words ? inEnglish(words) : ''}`);
}

/** JSON escapes only the first 32 control characters, and terminals obey more than those. */
export function jsonLine(value: object): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escape)}\n`;
}
