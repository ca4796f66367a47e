// Tells a proof from many numbers as players find it: suppose the cell were a mine, and follow on.

import type { Cell } from '../core/grid.ts';
import { counted } from '../core/words.ts';
import type { CitedNumber } from '../solver/hint.ts';
import { step, type HintStep } from './step.ts';
import { coveredBy, type Wording } from './wording.ts';

/** A longer story is harder to follow than the numbers themselves. */
const MOST_NUMBERS = 8;

/** A cited number, under what has been supposed so far. */
interface Supposed {
  readonly number: CitedNumber;
  readonly free: readonly Cell[];
  readonly need: number;
}

/** One sentence of the story. It settles nothing if it is the contradiction that ends it. */
interface Link {
  readonly text: string;
  readonly by: readonly Supposed[];
  readonly mined?: readonly Cell[];
  readonly empty?: readonly Cell[];
}

export function explainChain(
  numbers: readonly CitedNumber[],
  cell: Cell,
  words: Wording,
): HintStep[] {
  const cited = numbers.map((number) => number.cell);
  const story = numbers.length <= MOST_NUMBERS ? followMine(numbers, cell, words) : undefined;
  const place = words.cell(cell);
  const trial = `However the other mines lay, one of these ${numbers.length} numbers would be wrong.`;
  return [
    step(`Suppose that ${place} were a mine.`, { area: [cell], numbers: cited }),
    ...(story ?? [step(trial, { area: coveredBy(numbers), numbers: cited })]),
    step(`That cannot be, so ${place} is safe.`, { numbers: cited, safe: [cell] }),
  ];
}

/** Nothing if taking the numbers one or two at a time does not lead to a contradiction. */
function followMine(
  numbers: readonly CitedNumber[],
  cell: Cell,
  words: Wording,
): HintStep[] | undefined {
  const isMine = new Map([[cell, true]]);
  const story: HintStep[] = [];
  for (;;) {
    const states = numbers.map((number) => ({
      number,
      free: number.covers.filter((at) => !isMine.has(at)),
      need: number.need - number.covers.filter((at) => isMine.get(at)).length,
    }));
    const link = nextLink(states, words);
    if (!link) return undefined;
    const { text, by, mined = [], empty = [] } = link;
    const settled = [...mined, ...empty];
    const speakers = by.map((state) => state.number);
    const area = settled.length > 0 ? settled : coveredBy(speakers);
    story.push(step(text, { area, numbers: speakers.map((number) => number.cell) }));
    if (settled.length === 0) return story;
    for (const at of settled) isMine.set(at, mined.includes(at));
  }
}

/** Prefers one number to two, and an ending to a link that goes on. */
function nextLink(states: readonly Supposed[], words: Wording): Link | undefined {
  const singles = states.flatMap((state) => linkFromOne(state, words) ?? []);
  const links =
    singles.length > 0
      ? singles
      : states.flatMap((first) => states.flatMap((next) => linkFromTwo(first, next, words) ?? []));
  return links.find(({ mined, empty }) => !mined && !empty) ?? links[0];
}

function linkFromOne(state: Supposed, words: Wording): Link | undefined {
  const { free, need } = state;
  const name = words.number(state.number);
  const by = [state];
  if (need < 0) return { text: `But then ${name} would touch too many mines.`, by };
  if (need > free.length) return { text: `But then ${name} would lack room for its mines.`, by };
  if (free.length === 0) return undefined;
  const rest = nameOwn(free, words);
  if (need === 0) {
    return { text: `Then ${name} would be satisfied, leaving ${rest} empty.`, by, empty: free };
  }
  if (need < free.length) return undefined;
  const mines = need === 1 ? 'a mine' : 'mines';
  return { text: `Then ${name} would need ${mines} at ${rest}.`, by, mined: free };
}

function linkFromTwo(greater: Supposed, lesser: Supposed, words: Wording): Link | undefined {
  const mined = greater.free.filter((cell) => !lesser.free.includes(cell));
  const empty = lesser.free.filter((cell) => !greater.free.includes(cell));
  const shortfall = greater.need - lesser.need - mined.length;
  if (shortfall < 0 || mined.length === greater.free.length) return undefined;
  const [first, second] = [words.number(greater.number), words.number(lesser.number)];
  const by = [greater, lesser];
  if (shortfall > 0) {
    const mines = counted(lesser.need + shortfall, 'more mine');
    const fault = `would need ${mines} among cells where ${second} would allow only ${lesser.need}`;
    return { text: `But then ${first} ${fault}.`, by };
  }
  if (mined.length + empty.length === 0) return undefined;
  const filling = mined.length > 0 ? `have to fill ${nameOwn(mined, words)} and ` : '';
  const leaving = empty.length > 0 ? `, leaving ${nameOwn(empty, words)} empty` : '';
  const text = `Then ${first} would ${filling}satisfy ${second} in the cells they share${leaving}.`;
  return { text, by, mined, empty };
}

function nameOwn(cells: readonly Cell[], words: Wording): string {
  return cells.length === 1 ? words.cell(cells[0]!) : `its other ${cells.length} cells`;
}
