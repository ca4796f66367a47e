// The time before each move, split into the pointer's travel and the thinking that is the rest.

import { pointOf, type Cell, type Grid } from '../core/grid.ts';
import { isMove, type GameRecord, type Recording } from '../core/record.ts';
import { countUpTo } from '../core/replay.ts';
import { setupLength } from '../core/setup.ts';
import { TRACK_UNITS, type PointerSample, type Track } from '../core/track.ts';

/** The time from one move to the next. */
export interface Gap {
  /** The place in the log of the move that ends it. */
  readonly index: number;
  readonly durationMs: number;
  /** Both are whole, and they add up to the duration. Absent where no pointer made the move. */
  readonly split?: { readonly thinkingMs: number; readonly travelMs: number };
}

/** A resting pointer sends no samples, so one step of a track took at most this long. */
const LONGEST_STEP_MS = 50;
/** At under two cells a second a pointer drifts along with the eyes, and is not being sent. */
const SLOWEST_MS_PER_UNIT = 500 / TRACK_UNITS;

/** One for each move after any setup, whether or not the move changed anything. */
export function splitGaps({ record, track = [] }: Recording): Gap[] {
  const { header, log } = record;
  const samples = showsTheWay(track, record) ? track : [];
  const setup = setupLength(record);
  const gaps: Gap[] = [];
  let startMs = log[setup - 1]?.timeMs ?? 0;
  let last = -1;
  for (let index = setup; index < log.length; index++) {
    const entry = log[index]!;
    if (!isMove(entry)) continue;
    const lastBefore = Math.max(last, 0);
    last = countUpTo(samples, entry.timeMs) - 1;
    const durationMs = entry.timeMs - startMs;
    // A fast pointer has moved on by the time that its click counts.
    let goal = last;
    while (goal > lastBefore && !isOn(header.size, samples[goal]!, entry.cell)) goal--;
    if (goal >= 0 && isOn(header.size, samples[goal]!, entry.cell)) {
      const travelMs = Math.min(Math.round(travelTo(samples, goal, startMs)), durationMs);
      gaps.push({ index, durationMs, split: { thinkingMs: durationMs - travelMs, travelMs } });
    } else {
      gaps.push({ index, durationMs });
    }
    startMs = entry.timeMs;
  }
  return gaps;
}

/**
 * A browser may follow a tap with a mouse's events, and a file made from a log has its pointer leap
 * to each move as it is made. Neither shows how a hand got there.
 */
function showsTheWay(track: Track, { header, log }: GameRecord): boolean {
  if (header.device === 'touch' || track.length === 0) return false;
  const isLogged = (timeMs: number): boolean => log[countUpTo(log, timeMs) - 1]?.timeMs === timeMs;
  return track.some(({ timeMs, x, y }, at) => {
    const before = track[at - 1];
    return before && (x !== before.x || y !== before.y) && !isLogged(timeMs);
  });
}

/** Within a cell of its centre. A click outside the board can be anywhere. */
function isOn(grid: Grid, { x, y }: PointerSample, cell: Cell | undefined): boolean {
  if (cell === undefined) return true;
  const [column, row] = pointOf(grid, cell);
  return lengthOf(x / TRACK_UNITS - column - 0.5, y / TRACK_UNITS - row - 0.5) <= 1;
}

/**
 * How long the pointer spent, since `startMs`, on ground that it gained for good towards the sample
 * at `last`. Wandering while the player looks around gains nothing, and so counts as thinking.
 */
function travelTo(track: Track, last: number, startMs: number): number {
  const goal = track[last]!;
  let travelMs = 0;
  let farthest = 0;
  for (let at = last; at > 0 && track[at]!.timeMs > startMs; at--) {
    const from = track[at - 1]!;
    const gained = lengthOf(from.x - goal.x, from.y - goal.y) - farthest;
    if (gained <= 0) continue;
    farthest += gained;
    const stepMs = track[at]!.timeMs - Math.max(from.timeMs, startMs);
    travelMs += Math.min(stepMs, LONGEST_STEP_MS, gained * SLOWEST_MS_PER_UNIT);
  }
  return travelMs;
}

/** `Math.hypot` guards against overflow, which makes it several times slower. */
function lengthOf(across: number, down: number): number {
  return Math.sqrt(across * across + down * down);
}
