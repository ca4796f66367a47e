import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { InputError } from '../../core/input-error.ts';
import { message, type Message } from '../../messages/message.ts';
import { linesFrom, TOO_LONG, type Line } from '../lines.ts';

export interface BotOptions {
  /** For the shell. */
  readonly command: string;
  /** How long an answer may take. */
  readonly seconds: number;
  readonly longestLine: number;
  /** Called once, if the bot writes so much to stderr that the rest is dropped. */
  readonly onFlood: () => void;
}

/** How long a bot has to leave once its input has ended, in which it may save what it has learnt. */
const PARTING_MS = 2000;
const MOST_STDERR_A_TURN = 65_536;
const IS_WINDOWS = process.platform === 'win32';

/** Another program, which answers a line with a line. Whatever it starts ends with it. */
export class BotProcess {
  readonly #options: BotOptions;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #output: AsyncIterator<Line[], void>;
  /** Settles once the bot has gone and all its stderr has been passed on, with how it went. */
  readonly #gone: Promise<Message>;
  #unread: Line[] = [];
  #stderrBytes = 0;
  #isKilled = false;

  constructor(options: BotOptions) {
    this.#options = options;
    // A group of its own can be ended whole, and does not hear the terminal's Ctrl+C.
    const child = spawn(options.command, { shell: true, detached: !IS_WINDOWS });
    this.#child = child;
    this.#output = linesFrom(child.stdout, options.longestLine);
    // A bot that has stopped reading is found out by its answer.
    child.stdin.on('error', () => undefined);
    child.stderr.on('data', (bytes: Buffer) => this.#passOn(bytes));
    child.on('exit', () => this.kill());
    this.#gone = Promise.all([once(child, 'exit'), once(child.stderr, 'close')]).then(
      ([[status, signal]]) =>
        signal
          ? message('bots.killed', { signal: String(signal) })
          : message('bots.exited', { status: String(status) }),
      (error: unknown) => message('bots.notStarted', { cause: (error as Error).message }),
    );
    // Node throws away the output of a child that exits before anything has asked for it.
    child.stdout.on('readable', () => undefined);
  }

  tell(value: object): void {
    this.#child.stdin.write(`${JSON.stringify(value)}\n`);
  }

  /** @throws InputError if no line comes. */
  async ask(value: object): Promise<string> {
    const { seconds, longestLine } = this.#options;
    if (this.#stderrBytes <= MOST_STDERR_A_TURN) this.#stderrBytes = 0;
    this.tell(value);
    const line = await within(seconds * 1000, this.#nextLine());
    if (line === undefined) throw fault(message('bots.silent', { seconds }));
    if (line === TOO_LONG) throw fault(message('bots.lines.long', { limit: longestLine }));
    if (line === null)
      throw fault((await within(PARTING_MS, this.#gone)) ?? message('bots.closed'));
    return line;
  }

  /** Ends its input, and gives it a moment to leave by itself. */
  async dismiss(): Promise<void> {
    this.#child.stdin.end();
    await within(PARTING_MS, this.#gone);
    this.kill();
    // A process that has left the group may still hold these, which would keep this one waiting.
    for (const pipe of this.#child.stdio) pipe?.destroy();
  }

  /** Does its work at once, so that it can be the last thing that this process does. */
  kill(): void {
    const { pid } = this.#child;
    // Later, the number could be another program's.
    if (this.#isKilled || pid === undefined) return;
    this.#isKilled = true;
    try {
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // None of its group was left.
    }
  }

  /** Reads no further than it must, so a bot that writes without end only fills its pipe. */
  async #nextLine(): Promise<Line | null> {
    if (this.#unread.length === 0) this.#unread = (await this.#output.next()).value ?? [];
    return this.#unread.shift() ?? null;
  }

  #passOn(bytes: Buffer): void {
    const room = MOST_STDERR_A_TURN - this.#stderrBytes;
    if (room < 0) return;
    this.#stderrBytes += bytes.length;
    process.stderr.write(bytes.subarray(0, room));
    if (bytes.length <= room) return;
    process.stderr.write('\n');
    this.#options.onFlood();
  }
}

/** Nothing if the time runs out first. */
function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, ms, undefined)));
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

function fault(reason: Message): InputError {
  return new InputError('move', 'bot', reason);
}
