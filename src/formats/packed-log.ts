// An entry is two numbers: the time since the one before, and a code for the action. If mines
// moved, `MOVED`, the number of cells and the gaps between those cells come before the code.

import { MOVE_KINDS, type Move } from '../core/move.ts';
import { isMove, type Action, type Entry, type RecordEntry } from '../core/record.ts';
import { checkLimit } from './limits.ts';
import { afterGaps, gapsBetween, packVarints, VarintReader } from './varints.ts';

type OtherAction = Exclude<Action, Move>;

/** Stored games hold indices into this list, so it may only grow, and only at its end. */
const OTHER_ACTIONS = [
  { kind: 'pause' },
  { kind: 'resume' },
  { kind: 'undo' },
  { kind: 'abandon' },
  { kind: 'questions', on: false },
  { kind: 'questions', on: true },
  { kind: 'aid', aid: 'hint' },
  { kind: 'aid', aid: 'odds' },
  { kind: 'aid', aid: 'debug' },
  { kind: 'aid', aid: 'link' },
  { kind: 'aid', aid: 'file' },
  { kind: 'aid', aid: 'retry' },
  { kind: 'aid', aid: 'watch' },
  { kind: 'aid', aid: 'flags' },
  { kind: 'setup' },
  { kind: 'aid', aid: 'counters' },
] as const satisfies readonly OtherAction[];

/** A code's remainder by this is the kind of move, or `OTHER`. Its quotient says which one. */
const KINDS = 4;
const OTHER = 3;
/** The last code of one byte, which leaves `OTHER_ACTIONS` room to grow. */
const MOVED = 127;

export function packLog(log: readonly RecordEntry[]): Uint8Array {
  const numbers: number[] = [];
  let lastMs = 0;
  for (const entry of log) {
    numbers.push(entry.timeMs - lastMs);
    if (entry.moved) {
      numbers.push(MOVED, entry.moved.length);
      for (const gap of gapsBetween(entry.moved)) numbers.push(gap);
    }
    numbers.push(codeOf(entry));
    lastMs = entry.timeMs;
  }
  return packVarints(numbers);
}

export function unpackLog(bytes: Uint8Array): RecordEntry[] {
  const reader = new VarintReader(bytes, 'log');
  const log: RecordEntry[] = [];
  for (let timeMs = 0; !reader.done;) {
    timeMs += reader.next();
    const code = reader.next();
    const moved = code === MOVED && afterGaps(reader.take(reader.next()));
    const action = actionOf(moved ? reader.next() : code) ?? reader.fail();
    log.push({ ...action, timeMs, ...(moved && { moved }) });
  }
  checkLimit('time', log.at(-1)?.timeMs ?? 0);
  return log;
}

function codeOf(entry: Entry): number {
  if (isMove(entry)) return ((entry.cell ?? -1) + 1) * KINDS + MOVE_KINDS.indexOf(entry.kind);
  return indexOf(entry) * KINDS + OTHER;
}

/** Takes only what the list holds, so that a new action does not compile until it is listed. */
function indexOf(action: (typeof OTHER_ACTIONS)[number]): number {
  const fields: Readonly<Record<string, unknown>> = action;
  return OTHER_ACTIONS.findIndex((listed) =>
    Object.entries(listed).every(([key, value]) => fields[key] === value),
  );
}

function actionOf(code: number): Action | undefined {
  const kind = MOVE_KINDS[code % KINDS];
  const which = Math.floor(code / KINDS);
  if (!kind) return OTHER_ACTIONS[which];
  return which === 0 ? { kind } : { kind, cell: which - 1 };
}
