import type { AddressInfo } from 'node:net';
import { Command } from 'commander';
import { message } from '../messages/message.ts';
import { DEFAULT_PORT, localUrl, LOOPBACK, networkUrls } from './addresses.ts';
import { CommandError } from './command-error.ts';
import { help } from './help.ts';
import {
  announce,
  APP_FOLDER,
  openInBrowser,
  parseHost,
  parsePort,
  whyNotListening,
  type Address,
} from './listening.ts';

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

// The server and the opener are loaded on demand, so that the other commands start sooner.
async function play(options: PlayOptions): Promise<void> {
  const url = await startServer(options).catch((error: unknown) => joinServer(options, error));
  if (options.open) await openInBrowser(url);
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
    throw new CommandError(whyNotListening(code, address) ?? message('serve.failed', { cause }));
  }
  announce(message('serve.alreadyRunning', { url }));
  if (host !== LOOPBACK) announce(message('serve.otherHost'));
  return url;
}
