import * as v from 'valibot';
import { isAllowed, LEVELS, SIZE_FIELDS, type BoardSize } from '../../../core/board-size.ts';
import { DEALS } from '../../../core/deal.ts';
import { GRADES } from '../../../core/grade.ts';
import { MOVE_KINDS } from '../../../core/move.ts';
import { GUESS_RULES } from '../../../core/record.ts';
import { BBBV_RANGE } from '../../../formats/header.ts';
import { identifier } from '../../../formats/json.ts';
import { CELL_SIZES, DEVICES } from '../../board/sizing.ts';
import { DEFAULT_KEYS, KEY_ACTIONS, type KeyBindings } from '../../platform/key-bindings.ts';
import { GUEST_ID } from '../storage/guest.ts';

export const HOLD_MS = { min: 120, max: 600 };

const size = v.pipe(
  v.object({ width: v.number(), height: v.number(), mines: v.number() }),
  v.check((value) => SIZE_FIELDS.every((field) => isAllowed(field, value))),
);
const keys = v.pipe(
  v.record(v.picklist(KEY_ACTIONS), v.string()),
  v.transform((stored): KeyBindings => ({ ...DEFAULT_KEYS, ...stored })),
);
const cellSize = v.union([
  v.literal('auto'),
  v.pipe(v.number(), v.minValue(CELL_SIZES.min), v.maxValue(CELL_SIZES.max)),
]);
const toggle = (initially: boolean): v.GenericSchema<unknown, boolean> =>
  v.fallback(v.boolean(), initially);

/** Each setting falls back on its own, so that one damaged value costs no other. */
const SETTINGS = v.object({
  size: v.fallback(size, LEVELS.Easy as BoardSize),
  deal: v.fallback(v.picklist(DEALS), 'opening'),
  grade: v.fallback(v.picklist(['any', ...GRADES]), 'any'),
  guesses: v.fallback(v.picklist(GUESS_RULES), 'classic'),
  /** For boards of `size`. */
  bbbvRange: v.fallback(v.nullable(BBBV_RANGE), null),
  playerId: v.fallback(identifier, GUEST_ID),
  /** A code, or nothing to follow the browser. */
  language: v.fallback(v.string(), ''),
  questionMarks: toggle(false),
  winByFlags: toggle(false),
  askBeforeAids: toggle(true),
  look: v.fallback(v.picklist(['modern', 'classic']), 'modern'),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  sound: toggle(false),
  counters: toggle(false),
  flagsObvious: toggle(false),
  /** The kinds of move that the player has made, and needs no tip for. */
  learnt: v.fallback(v.array(v.picklist(MOVE_KINDS)), []),
  showClock: toggle(true),
  pauseOnBlur: toggle(false),
  device: v.fallback(v.picklist(['automatic', ...DEVICES]), 'automatic'),
  clickChords: toggle(true),
  holdMs: v.fallback(v.pipe(v.number(), v.minValue(HOLD_MS.min), v.maxValue(HOLD_MS.max)), 250),
  keys: v.fallback(keys, DEFAULT_KEYS),
  keysAtPointer: toggle(false),
  cellSize: v.fallback(cellSize, 'auto'),
  upright: toggle(false),
  fit: toggle(false),
});

export type Settings = Readonly<v.InferOutput<typeof SETTINGS>>;

export function parseSettings(stored: Record<string, unknown>): Settings {
  return v.parse(SETTINGS, stored);
}
