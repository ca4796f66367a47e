// A group of cells is sealed if nothing outside it can ever tell its arrangements apart: every
// number that is open or could be opened, and the mine count, sees as many mines in each. One of its
// cells has to be guessed sooner or later, at the same odds.
//
// The group starts as the guessed cells, and takes in the cells of each number that does tell its
// arrangements apart, until none is left.

import { neighbours, type Cell } from '../core/grid.ts';
import { isOpen, tileAt, type Position } from '../core/position.ts';
import { countGlances } from './budget.ts';
import { bitsIn } from './mask.ts';
import type { Odds } from './odds.ts';
import { isFairRisk } from './safest.ts';

/** Larger groups are hardly ever sealed, and count as not. */
const MOST_CELLS = 24;
const MOST_ARRANGEMENTS = 2000;
/** Each is looked at from every cell around the group. */
const GLANCES_PER_ARRANGEMENT = 64;

/** `need` of the cells are mines. */
interface Rule {
  readonly cells: readonly Cell[];
  readonly need: number;
}

/** Each arrangement is a mask with a bit for each of the cells, set for a mine. */
interface Group {
  readonly cells: readonly Cell[];
  readonly arrangements: readonly number[];
}

/** Whether the cells lie in a sealed group, and opening them is about its safest guess. */
export function isUnavoidable(position: Position, opened: readonly Cell[], odds: Odds): boolean {
  const guessed = opened.filter((cell) => isInDoubt(odds, cell));
  const group = sealedGroup(position, guessed, odds);
  if (!group) return false;
  const lowest = Math.min(...group.cells.map((cell) => riskIn(group, [cell])));
  return lowest > 0 && isFairRisk(riskIn(group, guessed), lowest);
}

/**
 * The cells of a sealed group around this one that has just two arrangements, or none. Surviving
 * any of them settles them all, so nothing is gained by waiting.
 */
export function coinTossAround(position: Position, cell: Cell, odds: Odds): readonly Cell[] {
  const group = sealedGroup(position, [cell], odds);
  return group?.arrangements.length === 2 ? group.cells : [];
}

function sealedGroup(position: Position, seeds: readonly Cell[], odds: Odds): Group | undefined {
  let group: Group = { cells: seeds, arrangements: masksOf(seeds.length) };
  while (group.cells.length <= MOST_CELLS && group.arrangements.length <= MOST_ARRANGEMENTS) {
    const telling = tellingCells(position, group, odds);
    const numbers = telling.filter((cell) => isOpen(tileAt(position, cell)));
    if (numbers.length === 0 && !varies(group, group.cells)) {
      return telling.length === 0 ? group : undefined;
    }
    const rules =
      numbers.length > 0
        ? numbers.map((cell) => ruleOver(neighbours(position, cell), tileAt(position, cell), odds))
        : [ruleOver(odds.risks.keys(), position.mines, odds)];
    const grown = joinSmallest(group, rules);
    if (!grown) return undefined;
    group = grown;
  }
  return undefined;
}

/** The cells around a group whose number, now or once opened, depends on its arrangement. */
function tellingCells(position: Position, group: Group, { risks }: Odds): Cell[] {
  const around = new Set(group.cells.flatMap((cell) => neighbours(position, cell)));
  return [...around].filter(
    (cell) =>
      risks[cell] !== 1 && !group.cells.includes(cell) && varies(group, neighbours(position, cell)),
  );
}

function ruleOver(covered: Iterable<Cell>, mines: number, odds: Odds): Rule {
  const cells: Cell[] = [];
  let need = mines;
  for (const cell of covered) {
    if (odds.risks[cell] === 1) need--;
    else if (isInDoubt(odds, cell)) cells.push(cell);
  }
  return { cells, need };
}

/** Applies the rule that adds the fewest cells, unless it adds more than a number could. */
function joinSmallest(group: Group, rules: readonly Rule[]): Group | undefined {
  const addedBy = (rule: Rule): Cell[] => rule.cells.filter((cell) => !group.cells.includes(cell));
  const rule = rules.reduce((a, b) => (addedBy(b).length < addedBy(a).length ? b : a));
  const added = addedBy(rule);
  if (added.length > 8 || group.cells.length + added.length > MOST_CELLS) return undefined;
  const cells = [...group.cells, ...added];
  const covered = maskOf(cells, rule.cells);
  const extensions = masksOf(added.length).map((mask) => mask << group.cells.length);
  countGlances(group.arrangements.length * (extensions.length + GLANCES_PER_ARRANGEMENT));
  const arrangements = group.arrangements.flatMap((old) =>
    extensions.map((mask) => old | mask).filter((mask) => bitsIn(mask & covered) === rule.need),
  );
  return { cells, arrangements };
}

/** Whether the arrangements differ in how many of these cells are mines. */
function varies({ cells, arrangements }: Group, seen: readonly Cell[]): boolean {
  const mask = maskOf(cells, seen);
  const first = bitsIn(arrangements[0]! & mask);
  return arrangements.some((mines) => bitsIn(mines & mask) !== first);
}

/** The arrangements of a sealed group are equally likely. */
function riskIn({ cells, arrangements }: Group, opened: readonly Cell[]): number {
  const mask = maskOf(cells, opened);
  return arrangements.filter((mines) => mines & mask).length / arrangements.length;
}

function isInDoubt({ risks }: Odds, cell: Cell): boolean {
  return risks[cell]! > 0 && risks[cell]! < 1;
}

function masksOf(bits: number): number[] {
  return Array.from({ length: 1 << bits }, (_, mask) => mask);
}

function maskOf(cells: readonly Cell[], chosen: readonly Cell[]): number {
  return cells.reduce((mask, cell, bit) => (chosen.includes(cell) ? mask | (1 << bit) : mask), 0);
}
