import type { Position } from '../core/position.ts';
import { boxRisks, logScaleOf, type Arrangements } from '../solver/arrangements.ts';
import type { Budget } from '../solver/budget.ts';
import { combine } from '../solver/combine.ts';
import { componentsOf, type Component } from '../solver/components.ts';
import { Contradiction, Knowledge, Status, type Spot } from '../solver/knowledge.ts';
import { settleSingles } from '../solver/local-rules.ts';
import { firstBit } from '../solver/mask.ts';
import type { Odds } from '../solver/odds.ts';
import { isAsSafe } from '../solver/safest.ts';
import { possibleCounts } from '../solver/totals.ts';
import { arrangementsOf, interiorRiskOf } from '../solver/weigh.ts';
import { frontierIn, interiorIn, SHELTERED, Zone, zonesAround } from './zones.ts';

/** A component, counted. */
export interface Part {
  readonly clues: Component;
  readonly arrangements: Arrangements;
  readonly cells: number;
  /** Whether some of its cells have been settled since it was counted. */
  readonly isStale: boolean;
}

/** The budget ran out, or the odds are beyond a double. */
export class TooHard extends Error {}

/** Passing over this many spots costs as much as one step of a sweep. */
const SPOTS_PER_STEP = 16;

/**
 * The exact odds of a position, real or supposed, laid out for looking ahead. A supposed position
 * shares every component that its new number does not touch.
 */
export class Outlook {
  readonly knowledge: Knowledge;
  /** By spot. Beyond the edge it is 1, since a wall tells no more than a mine does. */
  readonly risks: Float64Array;
  /** By spot. */
  readonly zones: Uint8Array;
  /** The cells that were covered, and not proved to be mines, in the real position. */
  readonly covered: readonly Spot[];
  /** Those of `covered` that are not deep in the interior, where all cells are alike. */
  notable: readonly Spot[];
  parts: readonly Part[] = [];
  interiorRisk = 0;
  logLayouts = 0;
  /** By spot. */
  readonly #isNotable: Uint8Array;
  /** Reused for every supposition, because allocating one costs as much as filling it. */
  #next: Outlook | undefined;

  private constructor(knowledge: Knowledge, covered: readonly Spot[]) {
    this.knowledge = knowledge;
    this.covered = this.notable = covered;
    this.#isNotable = new Uint8Array(knowledge.status.length);
    this.risks = new Float64Array(knowledge.status.length);
    this.zones = new Uint8Array(knowledge.status.length);
  }

  /**
   * @param odds The position's exact odds.
   * @throws TooHard
   */
  static of(position: Position, odds: Odds, budget: Budget): Outlook {
    const knowledge = Knowledge.of(position);
    const covered: Spot[] = [];
    for (let row = 0, cell = 0; row < position.height; row++) {
      for (let spot = knowledge.rowStart(row), end = spot + position.width; spot < end; spot++) {
        const risk = odds.risks[cell++]!;
        if (risk === 0 || risk === 1) knowledge.settle(spot, risk === 1);
        if (risk < 1) covered.push(spot);
      }
    }
    const outlook = new Outlook(knowledge, covered);
    const { status } = knowledge;
    for (let spot = 0; spot < status.length; spot++) {
      if (status[spot] === Status.mine || status[spot] === Status.outside) outlook.risks[spot] = 1;
    }
    outlook.#weigh([], knowledge.clues(), budget);
    outlook.notable = covered.filter((spot) => !isDeep(outlook, spot));
    for (const spot of outlook.notable) outlook.#isNotable[spot] = 1;
    return outlook;
  }

  /**
   * The outlook if a covered cell is opened and has `need` mines among its unknown neighbours, or
   * nothing if that cannot be. It lasts only until the next supposition from this outlook.
   *
   * @throws TooHard
   */
  suppose(spot: Spot, need: number, budget: Budget): Outlook | undefined {
    const next = (this.#next ??= new Outlook(new Knowledge(this.knowledge.size), this.covered));
    const { knowledge } = next;
    knowledge.resetTo(this.knowledge);
    knowledge.settle(spot, false);
    // Setting the need directly saves counting the proved mines, only to take them off again.
    knowledge.open(spot, 0);
    knowledge.need[spot] = need;
    try {
      settleSingles(knowledge);
      const kept: Part[] = [];
      const clues = knowledge.unknownAround[spot] ? [spot] : [];
      for (const part of this.parts) {
        if (!part.isStale && this.#isUntouched(part, knowledge, spot)) kept.push(part);
        else for (const clue of part.clues) if (knowledge.unknownAround[clue]) clues.push(clue);
      }
      next.risks.set(this.risks);
      next.zones.set(this.zones);
      next.#noteAround(spot, this);
      next.#weigh(kept, clues, budget);
      return next;
    } catch (error) {
      if (error instanceof Contradiction) return undefined;
      throw error;
    }
  }

  /** The first of the safest among some cells. */
  safestOf(spots: readonly Spot[]): Spot {
    const { risks } = this;
    return spots.reduce((safest, spot) => (isAsSafe(risks[safest]!, risks[spot]!) ? safest : spot));
  }

  /** A number makes frontier of its neighbours, and so reaches two cells into the interior. */
  #noteAround(opened: Spot, before: Outlook): void {
    const notable = [...before.notable];
    this.#isNotable.set(before.#isNotable);
    for (let down = -2; down <= 2; down++) {
      const middle = opened + down * this.knowledge.stride;
      for (let spot = middle - 2; spot <= middle + 2; spot++) {
        if (before.zones[spot] !== Zone.interior || this.#isNotable[spot]) continue;
        this.#isNotable[spot] = 1;
        notable.push(spot);
      }
    }
    this.notable = notable;
  }

  #isUntouched({ clues, arrangements }: Part, after: Knowledge, opened: Spot): boolean {
    const { unknownAround } = this.knowledge;
    for (const clue of clues) {
      if (unknownAround[clue] !== after.unknownAround[clue]) return false;
    }
    for (let rest = after.unknownAround[opened]!; rest; rest &= rest - 1) {
      const near = after.neighbour(opened, firstBit(rest));
      if (this.zones[near] === Zone.interior) continue;
      if (arrangements.sweep.boxes.some((box) => box.includes(near))) return false;
    }
    return true;
  }

  /** Counts the components of `clues`, and couples them with the parts that are counted already. */
  #weigh(parts: Part[], clues: readonly Spot[], budget: Budget): void {
    const { knowledge } = this;
    for (const component of componentsOf(knowledge, clues)) {
      parts.push(countPart(knowledge, component, budget));
    }
    const counts = parts.map((part) => part.arrangements);
    const interior = parts.reduce((left, part) => left - part.cells, knowledge.unknownCells);
    const remainder = { interior, mines: knowledge.minesLeft };
    const possible = possibleCounts(counts, remainder, budget);
    const combination = possible && combine(possible.parts, remainder, budget);
    const overhead = knowledge.status.length / SPOTS_PER_STEP + knowledge.unknownCells - interior;
    if (!combination || !budget.spend(Math.ceil(overhead))) throw new TooHard();

    this.interiorRisk = interiorRiskOf(possible, combination);
    this.logLayouts = combination.logLayouts();
    for (const count of counts) this.logLayouts += logScaleOf(count);
    this.#writeBackground();
    this.parts = parts.map((part, index) => this.#writePart(part, combination.chances[index]!));
    if (this.interiorRisk === 0 || this.interiorRisk === 1) this.#settleInterior();
  }

  /** Writes every cell as if it were settled or in the interior. */
  #writeBackground(): void {
    const { risks, zones, interiorRisk } = this;
    const { status } = this.knowledge;
    const { covered } = this;
    for (let at = 0; at < covered.length; at++) risks[covered[at]!] = interiorRisk;
    for (const spot of this.notable) {
      const isUnknown = status[spot] === Status.unknown;
      risks[spot] = isUnknown ? interiorRisk : status[spot] === Status.mine ? 1 : 0;
      zones[spot] = isUnknown ? Zone.interior : Zone.settled;
    }
  }

  /** Returns the part, marked as stale if its odds settle a cell. */
  #writePart(part: Part, chances: readonly number[]): Part {
    const ofBox = boxRisks(part.arrangements, chances);
    let isStale = false;
    for (let index = 0; index < ofBox.length; index++) {
      const risk = ofBox[index]!;
      if (Number.isNaN(risk)) throw new TooHard();
      const isProved = risk === 0 || risk === 1;
      for (const spot of part.arrangements.sweep.boxes[index]!) {
        this.risks[spot] = risk;
        this.zones[spot] = isProved ? Zone.settled : Zone.frontier;
        if (isProved) this.knowledge.settle(spot, risk === 1);
      }
      isStale ||= isProved;
    }
    return isStale ? { ...part, isStale } : part;
  }

  #settleInterior(): void {
    this.notable = this.covered;
    for (const spot of this.covered) {
      if (this.zones[spot] !== Zone.interior) continue;
      this.zones[spot] = Zone.settled;
      this.knowledge.settle(spot, this.interiorRisk === 1);
    }
  }
}

/** Whether a cell lies in the interior, away from the frontier, and in no nook of it. */
function isDeep(outlook: Outlook, spot: Spot): boolean {
  const around = zonesAround(outlook, spot);
  return (
    outlook.zones[spot] === Zone.interior &&
    frontierIn(around) === 0 &&
    interiorIn(around) > SHELTERED
  );
}

function countPart(knowledge: Knowledge, clues: Component, budget: Budget): Part {
  const arrangements = arrangementsOf(knowledge, clues, budget);
  if (!arrangements) throw new TooHard();
  const cells = arrangements.sweep.boxes.reduce((sum, box) => sum + box.length, 0);
  return { clues, arrangements, cells, isStale: false };
}

/** Returns nothing if the work proves too hard. */
export function unlessTooHard<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooHard) return undefined;
    throw error;
  }
}
