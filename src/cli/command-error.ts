import { printable } from '../core/input-error.ts';
import { inEnglish } from '../messages/english.ts';
import { message, type Message, type MessageId, type Value } from '../messages/message.ts';

/** A failure that the user can mend. It is printed as one message, with no stack trace. */
export class CommandError extends Error {
  constructor(reason: Message) {
    super(printable(inEnglish(reason)));
  }
}

/** What is wrong with a file, or with stdin for `-`. */
export function fileError(path: string, cause: Value): CommandError {
  return new CommandError(
    path === '-'
      ? message('command.inStdin', { cause })
      : message('command.inFile', { path, cause }),
  );
}

/** By the system's code for a failure, such as `ENOENT`. */
export type Causes = Partial<Record<string, MessageId>>;

/** A failure that `causes` does not list keeps the system's own words. */
export function causeOf(error: unknown, causes: Causes): Value {
  const { code = '', message: text } = error as NodeJS.ErrnoException;
  return causes[code] ? message(causes[code]) : text;
}

/** The line for stderr. */
export function errorLine(cause: Value): string {
  return inEnglish(message('command.error', { cause }));
}

/** For a failure after which the command goes on. */
export function reportFailure(error: CommandError): void {
  console.error(errorLine(error.message));
  process.exitCode = 1;
}
