import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { quote } from '../core/input-error.ts';
import { inEnglish } from '../messages/english.ts';
import { message, type Message } from '../messages/message.ts';
import { DEFAULT_PORT, localUrl, LOOPBACK, networkUrls } from './addresses.ts';
import { CommandError } from './command-error.ts';
import { help } from './help.ts';
import { invalidValue } from './options.ts';
import { remark } from './output.ts';

const APP_FOLDER = fileURLToPath(new URL('../web', import.meta.url));

interface Address {
  readonly host: string;
  readonly port: number;
}

interface PlayOptions extends Address {
  readonly open: boolean;
}

export function playCommand(): Command {
  return new Command('play')
    .description(help('help.play'))
    .option('--port <number>', help('help.play.port'), parsePort, DEFAULT_PORT)
    .option('--host <address>', help('help.play.host'), parseHost, LOOPBACK)
    .option('--no-open', help('help.play.noOpen'))
    .action(play);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw invalidValue(message('flag.port'));
}

function parseHost(text: string): string {
  // Node would take an empty host to mean every network.
  if (text.trim() === '') throw invalidValue(message('flag.host'));
  return text.toLowerCase() === 'localhost' ? LOOPBACK : text;
}

// The server and the opener are loaded on demand, so that the other commands start sooner.
async function play(options: PlayOptions): Promise<void> {
  const url = await startServer(options).catch((error: unknown) => joinServer(options, error));
  if (!options.open) return;
  const { default: open } = await import('open');
  await open(url).catch(() => {
    remark(message('serve.noBrowser'));
  });
}

async function startServer({ host, port: wantedPort }: Address): Promise<string> {
  const { serve } = await import('./server.ts');
  const server = await serve(APP_FOLDER, host, wantedPort);
  const { port } = server.address() as AddressInfo;
  const url = localUrl(host, port);
  // The server holds nothing of value, so there is no reason to wait for open connections.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0));
  announce(message('serve.running', { url }));
  for (const other of networkUrls(host, port))
    announce(message('serve.otherDevices', { url: other }));
  announce(message('serve.howToStop'));
  return url;
}

/** After a failure to listen, settles for a Surefoot that is there already, or explains. */
async function joinServer(address: Address, error: unknown): Promise<string> {
  const { host, port } = address;
  const url = localUrl(host, port);
  const { code, message: cause } = error as NodeJS.ErrnoException;
  const { isSurefootAt } = await import('./server.ts');
  if (code !== 'EADDRINUSE' || !(await isSurefootAt(url))) {
    throw new CommandError(explain(code, address) ?? message('serve.failed', { cause }));
  }
  announce(message('serve.alreadyRunning', { url }));
  if (host !== LOOPBACK) announce(message('serve.otherHost'));
  return url;
}

function announce(words: Message): void {
  console.log(inEnglish(words));
}

function explain(code: string | undefined, { host, port }: Address): Message | undefined {
  switch (code) {
    case 'EADDRINUSE':
      return message('serve.portTaken', { port });
    case 'EACCES':
      return message('serve.portForbidden', { port });
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return message('serve.foreignHost', { host: quote(host) });
    default:
      return undefined;
  }
}
