import { OWNER_STORES } from './owners.ts';

/** What a change to the finished games may touch. */
export const RECORD_STORES = [
  'records',
  'summaries',
  'digests',
  'damaged',
  ...OWNER_STORES,
] as const;

/** Where a game's timings are in `digests`. No game's id has a space. */
export function timingsKey(id: string): string {
  return `${id} timings`;
}
