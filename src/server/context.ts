import type { Logger } from 'pino';
import { CLUB_LIMITS } from '../club/limits.ts';
import { Refusal } from '../club/refusals.ts';
import type { Db } from './database/tables.ts';
import type { Events } from './events.ts';
import type { Workshop } from './work/workshop.ts';

/** What every part of the server is handed. */
export interface Context {
  readonly db: Db;
  readonly events: Events;
  readonly workshop: Workshop;
  readonly log: Logger;
  /** In Unix milliseconds. */
  readonly now: () => number;
}

export function found<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new Refusal('not-found');
  return thing;
}

/** Refuses one more of something, if there are as many as a club allows. */
export function checkRoomFor(what: keyof typeof CLUB_LIMITS, count: number): void {
  const most = CLUB_LIMITS[what];
  if (count >= most) throw new Refusal('too-many', { what, most });
}
