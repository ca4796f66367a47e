import { Refusal } from '../../club/refusals.ts';
import type { Db } from './tables.ts';

/** Hears what other processes tell. Nothing at all means that some of it may have been missed. */
export type Hearer = (text?: string) => void;

/** A database, and a way to reach the other processes that use it. */
export interface Store {
  readonly db: Db;
  /** Sends a short text, which may be lost. */
  tell(text: string): void;
  listen(hear: Hearer): Promise<void>;
  close(): Promise<void>;
}

/** The refusal for a fault that lies with the database, and not with the query. */
export function databaseFault(state: 'down' | 'full', cause: unknown): Refusal {
  return Object.assign(new Refusal(`database-${state}`), { cause });
}
