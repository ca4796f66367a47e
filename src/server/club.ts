// Puts a club's server together, starts it and stops it.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import type { Logger } from 'pino';
import { clubLink } from '../club/links.ts';
import { Gate, isLoopback } from './api/gate.ts';
import { handlersOf } from './api/handlers.ts';
import { httpApi } from './api/http.ts';
import { Sockets } from './api/sockets.ts';
import { migrate } from './database/migrations.ts';
import { PostgresStore } from './database/postgres.ts';
import { openSqlite } from './database/sqlite.ts';
import type { Store } from './database/store.ts';
import { Events } from './events.ts';
import { servicesOf } from './services.ts';
import type { Threads } from './threads.ts';
import { startUpkeep } from './upkeep.ts';
import { Workshop } from './work/workshop.ts';

export interface ClubOptions {
  readonly host: string;
  readonly port: number;
  /** Its address behind a proxy, which ends in a slash. */
  readonly publicUrl?: URL;
  /** Where other devices find it when there is no proxy, given the port that it got. */
  readonly urlAt: (port: number) => string;
  /** Answers whatever is not for the API. */
  readonly serveApp: RequestListener;
  readonly threads: Threads;
  readonly log: Logger;
  readonly now: () => number;
}

export interface RunningClub {
  readonly port: number;
  readonly joinLink: string;
  /** It is stored hashed, so each start makes another. */
  readonly hostKey: string;
  /** Answers what it has been sent, and then closes everything, the store too. */
  stop(): Promise<void>;
}

/** How long stopping waits for answers that are under way. */
const GRACE_MS = 4000;
/** Longer than a load balancer keeps an idle connection, so that it never reuses a closed one. */
const KEEP_ALIVE_MS = 75_000;

export function isPostgresUrl(database: string): boolean {
  return /^postgres(ql)?:\/\//i.test(database);
}

/** @param database A file's path, or PostgreSQL's URL. */
export async function openStore(database: string, threads: Threads): Promise<Store> {
  const store = isPostgresUrl(database)
    ? new PostgresStore(database)
    : await openSqlite(database, threads.connectSqlite);
  await migrate(store.db).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  return store;
}

export async function startClub(store: Store, options: ClubOptions): Promise<RunningClub> {
  const { host, publicUrl, log, now } = options;
  const events = new Events(store);
  const workshop = new Workshop(options.threads.openPool);
  const context = { db: store.db, events, workshop, log, now };
  const services = servicesOf(context, publicUrl !== undefined || !isLoopback(host));
  const gate = new Gate(services, publicUrl);
  const sockets = new Sockets(services, gate);
  let port = options.port;
  const url = (): string => publicUrl?.href ?? options.urlAt(port);
  const serveApi = getRequestListener(httpApi(context, gate, handlersOf(services, url)).fetch);

  let isStopping = false;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: 30_000 });
  server.on('request', (request, response) => {
    // A connection that falls idle while the club stops would otherwise be waited for.
    response.once('close', () => isStopping && server.closeIdleConnections());
    const path = dropPrefix(request, publicUrl);
    if (path === '') response.writeHead(308, { Location: url() }).end();
    else if (path.startsWith('/api/')) void serveApi(request, response);
    else options.serveApp(request, response);
  });
  server.on('upgrade', (request, stream, head) => {
    dropPrefix(request, publicUrl);
    void sockets.upgrade(request, stream, head);
  });

  let stopUpkeep = (): Promise<void> => Promise.resolve();
  async function stop(): Promise<void> {
    isStopping = true;
    const closed = new Promise((resolve) => server.close(resolve));
    const answered = Promise.all([closed, sockets.finish(), stopUpkeep()]);
    await Promise.race([answered, sleep(GRACE_MS, undefined, { ref: false })]);
    server.closeAllConnections();
    sockets.terminate();
    events.flush();
    await Promise.all([workshop.close(), store.close()]);
  }

  try {
    const { members } = services;
    await members.ensureInvitation();
    await events.listen();
    await once(server.listen(port, host), 'listening');
    ({ port } = server.address() as AddressInfo);
    stopUpkeep = startUpkeep(services, (error) => void gate.refusalFor(error, 'upkeep'));
    const joinLink = clubLink(url(), 'invitation', await members.invitation());
    return { port, joinLink, hostKey: (await members.makeLink(null)).code, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Some proxies pass on the path under which they serve the club, and some take it off. */
function dropPrefix(request: IncomingMessage, publicUrl?: URL): string {
  const prefix = publicUrl?.pathname.slice(0, -1) ?? '';
  const path = request.url ?? '/';
  if (`${path}/`.startsWith(`${prefix}/`)) request.url = path.slice(prefix.length);
  return request.url ?? path;
}
