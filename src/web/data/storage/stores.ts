import { OWNER_STORES } from './owners.ts';

/** What a change to the finished games may touch. */
export const RECORD_STORES = [
  'records',
  'summaries',
  'digests',
  'damaged',
  ...OWNER_STORES,
] as const;
