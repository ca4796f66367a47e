import * as v from 'valibot';
import { isBbbvRange, type BbbvRange } from '../core/bbbv-range.ts';
import { DEALS } from '../core/deal.ts';
import { GRADES } from '../core/grade.ts';
import { INPUT_DEVICES } from '../core/move.ts';
import { ORIGINS, WIN_RULES } from '../core/record.ts';
import { identifier, unixMs } from './json.ts';

export const BBBV_RANGE = v.custom<BbbvRange>(isBbbvRange);

/** The fields of a header that are the same in a file as in the database. */
export const HEADER_FIELDS = {
  id: identifier,
  deal: v.picklist([...DEALS, 'unknown']),
  winRule: v.picklist(WIN_RULES),
  guesses: v.optional(v.picklist(['fair', 'strict'])),
  bbbvRange: v.optional(BBBV_RANGE),
  origin: v.picklist(ORIGINS),
  date: unixMs,
  zoneless: v.optional(v.literal(true)),
  device: v.picklist(INPUT_DEVICES),
  grade: v.optional(v.picklist(GRADES)),
  challenge: v.optional(v.string()),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
};
