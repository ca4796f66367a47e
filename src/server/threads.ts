// The build puts each thread's code beside this file's.

import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { Tinypool } from 'tinypool';
import type { SqliteFile } from './database/sqlite-file.ts';
import type { SqliteConnection } from './database/sqlite-driver.ts';
import type { Lane, Pool } from './work/workshop.ts';

/** Where the work is done that would block the answering of moves. */
export interface Threads {
  readonly connectSqlite: () => SqliteConnection;
  readonly openPool: (lane: Lane) => Pool;
}

const IDLE_MS = 60_000;

function beside(file: string): URL {
  return new URL(file, import.meta.url);
}

function connectSqlite(): SqliteConnection {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(beside('club-sqlite.js'), { workerData: port2, transferList: [port2] });
  const file = wrap<SqliteFile>(port1);
  return {
    open: (path) => file.open(path),
    query: (sql, values) => file.query(sql, values),
    close: () => file.close().finally(() => void worker.terminate()),
  };
}

/** Slow jobs have more threads than cores, so that they share time rather than wait in line. */
function openPool(lane: Lane): Pool {
  return new Tinypool({
    filename: beside('club-work.js').href,
    name: lane,
    minThreads: lane === 'quick' ? 2 : 0,
    maxThreads: lane === 'quick' ? Math.min(Math.max(availableParallelism(), 2), 4) : 8,
    idleTimeout: IDLE_MS,
  });
}

export const THREADS: Threads = { connectSqlite, openPool };
