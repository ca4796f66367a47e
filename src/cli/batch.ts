import { CommandError, errorLine } from './command-error.ts';
import { withInput } from './input.ts';

/**
 * Reads the files one at a time, and reports on each before the next. One that fails is named on
 * stderr and sets the exit status, and the rest are still read.
 */
export async function forEachInput<T>(
  paths: readonly string[],
  use: (bytes: Uint8Array, path: string) => T,
  report: (result: T) => Promise<void>,
): Promise<void> {
  for (const path of paths) {
    let result: T;
    try {
      result = await withInput(path, (bytes) => use(bytes, path));
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      reportFailure(error);
      continue;
    }
    await report(result);
  }
}

/** For a failure after which the command goes on. */
export function reportFailure(error: CommandError): void {
  console.error(errorLine(error.message));
  process.exitCode = 1;
}
