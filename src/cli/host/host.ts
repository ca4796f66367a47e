import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { pino, type Logger } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import { clubLink } from '../../club/links.ts';
import { checkChoice } from '../../core/input-error.ts';
import { message } from '../../messages/message.ts';
import { isLoopback } from '../../server/api/gate.ts';
import { isPostgresUrl, openStore, startClub, type RunningClub } from '../../server/club.ts';
import { THREADS } from '../../server/threads.ts';
import { localUrl, networkUrls } from '../addresses.ts';
import { causeOf, CommandError, type Causes } from '../command-error.ts';
import {
  announce,
  APP_FOLDER,
  openInBrowser,
  whyNotListening,
  type Address,
} from '../listening.ts';
import { clubApp } from './club-app.ts';

export interface HostOptions extends Address {
  readonly database?: string;
  readonly publicUrl?: URL;
  readonly open: boolean;
}

const CAUSES: Causes = { EISDIR: 'host.isFolder', EACCES: 'host.notWritable' };
const LOG_LEVELS = ['debug', 'info', 'error', 'silent'];
/** Lines that nobody reads are dropped past this, and never hold up a move. */
const MOST_UNREAD_LOG_BYTES = 1_000_000;
/** By then even a database that has stopped answering is left. */
const LONGEST_STOP_MS = 8000;

export async function host(options: HostOptions): Promise<void> {
  const { host, port, publicUrl } = options;
  const log = openLog();
  const serveApp = await clubApp(APP_FOLDER);
  const { database, shown } = databaseOf(options);
  const failed = (error: unknown): CommandError =>
    new CommandError(
      message('host.badDatabase', { database: shown, cause: causeOf(rootOf(error), CAUSES) }),
    );
  const store = await openStore(database, THREADS).catch((error: unknown) => {
    throw failed(error);
  });
  const urlAt = (at: number): string => networkUrls(host, at)[0] ?? localUrl(host, at);
  const settings = { host, port, publicUrl, urlAt, serveApp, threads: THREADS, log, now: Date.now };
  const club = await startClub(store, settings).catch((error: unknown) => {
    const reason = whyNotListening((error as NodeJS.ErrnoException).code, options);
    throw reason ? new CommandError(reason) : failed(error);
  });
  stopOnSignal(club, log);

  const hostLink = clubLink(publicUrl?.href ?? localUrl(host, club.port), 'host', club.hostKey);
  printLinks(options, club, hostLink);
  announce(message('host.database', { database: shown }));
  announce(message('serve.howToStop'));
  log.info({ host, port: club.port, database: shown }, 'started');
  if (options.open) await openInBrowser(hostLink);
}

function openLog(): Logger {
  const level = checkChoice('SUREFOOT_LOG', process.env.SUREFOOT_LOG || 'info', LOG_LEVELS);
  const stderr = pino.destination({ dest: 2, sync: false, maxLength: MOST_UNREAD_LOG_BYTES });
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime }, stderr);
}

/** `shown` has no password. */
function databaseOf({ database: given }: HostOptions): { database: string; shown: string } {
  if (given?.includes('://')) {
    if (!isPostgresUrl(given)) throw new CommandError(message('flag.database'));
    return { database: given, shown: given.replace(/\/\/.*@/, '//').replace(/\?.*/, '') };
  }
  const path = resolve(given ?? join(envPaths('surefoot', { suffix: '' }).data, 'club.sqlite'));
  return { database: path, shown: path };
}

/** A refusal's own cause says more, and so does the first of several failures to connect. */
function rootOf(error: unknown): unknown {
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : (error as Error).cause;
  return inner ? rootOf(inner) : error;
}

function printLinks({ host, publicUrl }: HostOptions, club: RunningClub, hostLink: string): void {
  announce(message('host.running', { url: localUrl(host, club.port) }));
  for (const url of networkUrls(host, club.port)) announce(message('serve.otherDevices', { url }));
  console.log(`\n${qrCode(club.joinLink)}\n`);
  announce(message('host.joinLink', { link: club.joinLink }));
  announce(message('host.hostLink', { link: hostLink }));
  if (!publicUrl && isLoopback(host)) announce(message('host.onlyHere'));
}

/** Its blocks are the light squares, so on a terminal they are made white on black, in any theme. */
function qrCode(link: string): string {
  const code = renderUnicodeCompact(link, { border: 2 });
  return process.stdout.isTTY ? code.replace(/.+/g, '\x1b[97;40m$&\x1b[0m') : code;
}

/** A second signal finds no listener, and so ends the process at once. */
function stopOnSignal(club: RunningClub, log: Logger): void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  function stop(signal: string): void {
    for (const each of signals) process.off(each, stop);
    log.info({ signal }, 'stopping');
    setTimeout(() => process.exit(1), LONGEST_STOP_MS).unref();
    void club.stop().then(() => {
      log.info('stopped');
      process.exit(0);
    });
  }
  for (const signal of signals) process.on(signal, stop);
}
