import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import open from 'open';
import { quote } from '../core/input-error.ts';
import { DEFAULT_PORT, localUrl, LOOPBACK, networkUrls } from './addresses.ts';
import { CommandError } from './command-error.ts';
import { isSurefootAt, serve } from './server.ts';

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
    .description('serve the game and open it in the browser (the default command)')
    .option('--port <number>', 'the port; each has its own saved games', parsePort, DEFAULT_PORT)
    .option(
      '--host <address>',
      'where to listen; 0.0.0.0 lets other devices in',
      parseHost,
      LOOPBACK,
    )
    .option('--no-open', 'do not open the browser')
    .action(play);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function parseHost(text: string): string {
  // Node would take an empty host to mean every network.
  if (text.trim() === '') throw new InvalidArgumentError('A host is a name or an IP address.');
  return text.toLowerCase() === 'localhost' ? LOOPBACK : text;
}

async function play(options: PlayOptions): Promise<void> {
  const url = await startServer(options).catch((error: unknown) => joinServer(options, error));
  if (!options.open) return;
  await open(url).catch(() => {
    console.error('The browser could not be started. Open the address above in one.');
  });
}

async function startServer({ host, port: wantedPort }: Address): Promise<string> {
  const server = await serve(APP_FOLDER, host, wantedPort);
  const { port } = server.address() as AddressInfo;
  const url = localUrl(host, port);
  // The server holds nothing of value, so there is no reason to wait for open connections.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0));
  console.log(`Surefoot is running at ${url}`);
  for (const other of networkUrls(host, port)) console.log(`Other devices can use ${other}`);
  console.log('Press Ctrl+C to stop.');
  return url;
}

/** After a failure to listen, settles for a Surefoot that is there already, or explains. */
async function joinServer(address: Address, error: unknown): Promise<string> {
  const { host, port } = address;
  const url = localUrl(host, port);
  const { code, message } = error as NodeJS.ErrnoException;
  if (code !== 'EADDRINUSE' || !(await isSurefootAt(url))) {
    throw new CommandError(explain(code, address) ?? `The game cannot be served: ${message}`);
  }
  console.log(`Surefoot is already running at ${url}`);
  if (host !== LOOPBACK) console.log('If it was started with another --host, stop it first.');
  return url;
}

function explain(code: string | undefined, { host, port }: Address): string | undefined {
  switch (code) {
    case 'EADDRINUSE':
      return (
        `Another program is using port ${port}. Stop it, or choose a different port with --port. ` +
        'The browser keeps separate saved games, scores and settings for each port.'
      );
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose a --port above 1023.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `The host ${quote(host)} is not an address of this machine.`;
    default:
      return undefined;
  }
}
