import {
  boxRisks,
  countArrangements,
  MOST_NUMBERS,
  sizeOfCount,
  unproved,
  type Arrangements,
} from './arrangements.ts';
import { boxedComponents } from './boxes.ts';
import { countGlances, type Budget } from './budget.ts';
import { combine } from './combine.ts';
import { componentsOf, GLANCES_PER_CLUE, type Component } from './components.ts';
import type { Knowledge, PaddedCell } from './knowledge.ts';
import { MOST_CLUES, sweep, sweepBoxed } from './sweep.ts';
import { possibleCounts, type Combination, type PossibleCounts } from './totals.ts';

/** The risk of every unknown cell: 0 or 1 only where proved. */
export interface Risks {
  readonly groups: BoxRisks[];
  /** The risk of each cell that is in no box. */
  readonly ofInterior: number;
}

interface BoxRisks {
  readonly boxes: readonly (readonly PaddedCell[])[];
  /** The risk of each cell of each box. */
  readonly ofBox: readonly number[];
}

/** A vast board has a vast frontier even where none of it is tangled. */
const NUMBERS_PER_CELL = 8;
const MOST_BOXED = 2000;

/** Returns nothing if the budget runs out. */
export function arrangementsOf(
  knowledge: Knowledge,
  component: Component,
  budget: Budget,
  room?: number,
): Arrangements | undefined {
  const swept = sweep(knowledge, component, budget);
  return swept && countArrangements(swept, budget, room);
}

/** Counts each component of some clues, or returns nothing if the budget runs out. */
export function countComponents(
  knowledge: Knowledge,
  clues: readonly PaddedCell[],
  budget: Budget,
): Arrangements[] | undefined {
  const parts: Arrangements[] = [];
  let room = MOST_NUMBERS + NUMBERS_PER_CELL * knowledge.status.length;
  for (const batch of batchesOf(knowledge, clues)) {
    if (batch.length > MOST_CLUES) return undefined;
    for (const component of boxedComponents(knowledge, batch)) {
      const swept = sweepBoxed(component, budget);
      const part = swept && countArrangements(swept, budget, room);
      if (!part) return undefined;
      room -= sizeOfCount(part);
      parts.push(part);
    }
  }
  return parts;
}

/** The clues to box at once: all of them, or if that takes much memory, a component at a time. */
function batchesOf(knowledge: Knowledge, clues: readonly PaddedCell[]): (readonly PaddedCell[])[] {
  if (clues.length > MOST_BOXED) return componentsOf(knowledge, clues);
  countGlances(GLANCES_PER_CLUE * clues.length);
  return [clues];
}

/** How many unknown cells are in none of the parts. */
export function interiorOf(knowledge: Knowledge, parts: readonly Arrangements[]): number {
  let interior = knowledge.unknownCells;
  for (const part of parts) interior -= part.sweep.cells;
  return interior;
}

/**
 * The exact risks, given some clues and the mine count. Returns nothing if the budget runs out.
 *
 * @throws Contradiction if no layout fits.
 */
export function weigh(
  knowledge: Knowledge,
  clues: readonly PaddedCell[],
  budget: Budget,
): Risks | undefined {
  const parts = countComponents(knowledge, clues, budget);
  if (!parts) return undefined;
  const remainder = { interior: interiorOf(knowledge, parts), mines: knowledge.minesLeft };
  const possible = possibleCounts(parts, remainder, budget);
  const combination = possible && combine(possible.parts, remainder, budget);
  if (!combination) return undefined;

  const risks: Risks = { groups: [], ofInterior: interiorRiskOf(possible, combination) };
  for (let index = 0; index < parts.length; index++) {
    const chances = combination.chances[index]!;
    if (!addRisks(risks, parts[index]!, chances, possible.parts[index]!.weights)) return undefined;
  }
  return risks;
}

/** 0 or 1 only where proved. */
export function interiorRiskOf(possible: PossibleCounts, { interiorRisk }: Combination): number {
  if (possible.interiorIsSafe) return 0;
  return possible.interiorIsMined ? 1 : unproved(interiorRisk);
}

/**
 * Adds a component's boxes, given the chance of each of its counts. Fails if a double cannot hold
 * their weights.
 *
 * @param possible Above zero for each count that can occur, even if its chance was rounded away.
 */
export function addRisks(
  risks: Risks,
  part: Arrangements,
  chances: readonly number[],
  possible: readonly number[],
): boolean {
  const ofBox = boxRisks(part, chances, possible);
  if (!ofBox) return false;
  risks.groups.push({ boxes: part.sweep.boxes, ofBox });
  return true;
}
