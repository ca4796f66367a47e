import { workerData, type MessagePort } from 'node:worker_threads';
import { expose } from 'comlink';
import { SqliteFile } from './sqlite-file.ts';

expose(new SqliteFile(), workerData as MessagePort);
