// Node has no file locks. But the system closes a listening socket however its process ends, so a
// socket beside a file tells a live owner from a dead one, even from another container.

import { once } from 'node:events';
import { rm, stat } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { message } from '../../messages/message.ts';
import { hashOf } from '../secrets.ts';
import { StartError } from '../start-error.ts';

/** Of a socket's path, on macOS. Node would cut a longer one short. */
const LONGEST_PATH = 103;
/** Long enough for another process that found the same dead socket to have replaced it too. */
const RIVAL_MS = 100;

/** Makes this process the only club that uses a file, and returns a way to give it up. */
export async function claimFile(path: string): Promise<() => void> {
  const name = `surefoot-${hashOf(path).slice(0, 20)}`;
  const elsewhere = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
  const beside = `${path}.owner`;
  const fitsBeside = process.platform !== 'win32' && Buffer.byteLength(beside) <= LONGEST_PATH;
  // Some file systems hold no sockets.
  const server = await (fitsBeside
    ? claim(beside).catch(() => claim(elsewhere))
    : claim(elsewhere));
  if (!server) throw new StartError(message('host.fileInUse'));
  return () => server.close();
}

/** Nothing if a live process has the address. */
async function claim(address: string): Promise<Server | undefined> {
  const first = await listenAt(address);
  if (first || !(await isDead(address))) return first;
  await rm(address, { force: true });
  const second = await listenAt(address);
  const { ino } = await stat(address);
  await sleep(RIVAL_MS);
  return (await stat(address)).ino === ino ? second : undefined;
}

async function listenAt(address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), 'listening');
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
}

function isDead(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, 'connect')
    .then(
      () => false,
      (error: unknown) => (error as NodeJS.ErrnoException).code === 'ECONNREFUSED',
    )
    .finally(() => socket.destroy());
}
