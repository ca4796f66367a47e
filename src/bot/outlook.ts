import type { Position } from '../core/position.ts';
import { boxRisks, logScaleOf, type Arrangements } from '../solver/arrangements.ts';
import type { Budget } from '../solver/budget.ts';
import { combine } from '../solver/combine.ts';
import { Contradiction, Knowledge, Status, type PaddedCell } from '../solver/knowledge.ts';
import { settleSingles } from '../solver/local-rules.ts';
import { firstBit } from '../solver/mask.ts';
import type { Odds } from '../solver/odds.ts';
import { isAsSafe } from '../solver/safest.ts';
import { possibleCounts } from '../solver/totals.ts';
import { countComponents, interiorOf, interiorRiskOf } from '../solver/weigh.ts';
import { frontierIn, interiorIn, SHELTERED, Zone, zonesAround } from './zones.ts';

/** A component, counted. */
export interface Part {
  readonly arrangements: Arrangements;
  /** Whether some of its cells have been settled since it was counted. */
  readonly isStale: boolean;
}

/** The budget ran out, or the odds are beyond a double. */
export class TooHard extends Error {}

/** Passing over this many padded cells costs as much as one step of a sweep. */
const CELLS_PER_STEP = 16;

/**
 * The exact odds of a position, real or supposed, laid out for looking ahead. A supposed position
 * shares every component that its new number does not touch.
 */
export class Outlook {
  readonly knowledge: Knowledge;
  /** The position that all suppositions start from. */
  readonly real: { readonly position: Position; readonly odds: Odds };
  /** By padded cell. Beyond the edge it is 1, since a wall tells no more than a mine does. */
  readonly risks: Float64Array;
  /** By padded cell. */
  readonly zones: Uint8Array;
  /** The cells that were covered, and not proved to be mines, in the real position. */
  readonly covered: readonly PaddedCell[];
  /** Those of `covered` that are not deep in the interior, where all cells are alike. */
  notable: readonly PaddedCell[];
  parts: readonly Part[] = [];
  interiorRisk = 0;
  logLayouts = 0;
  /** By padded cell. */
  readonly #isNotable: Uint8Array;
  /** Reused for every supposition, because allocating one costs as much as filling it. */
  #next: Outlook | undefined;

  private constructor(knowledge: Knowledge, real: Outlook['real'], covered: readonly PaddedCell[]) {
    this.real = real;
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
    const covered: PaddedCell[] = [];
    for (let row = 0, cell = 0; row < position.height; row++) {
      for (
        let padded = knowledge.rowStart(row), end = padded + position.width;
        padded < end;
        padded++
      ) {
        const risk = odds.risks[cell++]!;
        if (risk === 0 || risk === 1) knowledge.settle(padded, risk === 1);
        if (risk < 1) covered.push(padded);
      }
    }
    const outlook = new Outlook(knowledge, { position, odds }, covered);
    const { status } = knowledge;
    for (let padded = 0; padded < status.length; padded++) {
      if (status[padded] === Status.mine || status[padded] === Status.outside)
        outlook.risks[padded] = 1;
    }
    outlook.#weigh([], knowledge.clues(), budget);
    outlook.notable = covered.filter((padded) => !isDeep(outlook, padded));
    for (const padded of outlook.notable) outlook.#isNotable[padded] = 1;
    return outlook;
  }

  /**
   * The outlook if a covered cell is opened and has `need` mines among its unknown neighbours, or
   * nothing if that cannot be. It lasts only until the next supposition from this outlook.
   *
   * @throws TooHard
   */
  suppose(padded: PaddedCell, need: number, budget: Budget): Outlook | undefined {
    const next = (this.#next ??= new Outlook(
      new Knowledge(this.knowledge.size),
      this.real,
      this.covered,
    ));
    const { knowledge } = next;
    knowledge.resetTo(this.knowledge);
    knowledge.settle(padded, false);
    // Setting the need directly saves counting the proved mines, only to take them off again.
    knowledge.open(padded, 0);
    knowledge.need[padded] = need;
    try {
      settleSingles(knowledge);
      const kept: Part[] = [];
      const clues = knowledge.unknownAround[padded] ? [padded] : [];
      for (const part of this.parts) {
        if (!part.isStale && this.#isUntouched(part, knowledge, padded)) kept.push(part);
        else addLive(clues, part.arrangements.sweep.clues, knowledge);
      }
      next.risks.set(this.risks);
      next.zones.set(this.zones);
      next.#noteAround(padded, this);
      next.#weigh(kept, clues, budget);
      return next;
    } catch (error) {
      if (error instanceof Contradiction) return undefined;
      throw error;
    }
  }

  /** The first of the safest among some cells. */
  safestOf(paddedCells: readonly PaddedCell[]): PaddedCell {
    const { risks } = this;
    return paddedCells.reduce((safest, padded) =>
      isAsSafe(risks[safest]!, risks[padded]!) ? safest : padded,
    );
  }

  /** A number makes frontier of its neighbours, and so reaches two cells into the interior. */
  #noteAround(opened: PaddedCell, before: Outlook): void {
    const notable = [...before.notable];
    this.#isNotable.set(before.#isNotable);
    for (let down = -2; down <= 2; down++) {
      const middle = opened + down * this.knowledge.stride;
      for (let padded = middle - 2; padded <= middle + 2; padded++) {
        if (before.zones[padded] !== Zone.interior || this.#isNotable[padded]) continue;
        this.#isNotable[padded] = 1;
        notable.push(padded);
      }
    }
    this.notable = notable;
  }

  #isUntouched({ arrangements }: Part, after: Knowledge, opened: PaddedCell): boolean {
    const { unknownAround } = this.knowledge;
    for (const clue of arrangements.sweep.clues) {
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
  #weigh(parts: Part[], clues: readonly PaddedCell[], budget: Budget): void {
    const { knowledge } = this;
    const counted = countComponents(knowledge, clues, budget);
    if (!counted) throw new TooHard();
    for (const arrangements of counted) parts.push({ arrangements, isStale: false });
    const counts = parts.map((part) => part.arrangements);
    const interior = interiorOf(knowledge, counts);
    const remainder = { interior, mines: knowledge.minesLeft };
    const possible = possibleCounts(counts, remainder, budget);
    const combination = possible && combine(possible.parts, remainder, budget);
    const overhead = knowledge.status.length / CELLS_PER_STEP + knowledge.unknownCells - interior;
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
    for (const padded of this.notable) {
      const isUnknown = status[padded] === Status.unknown;
      risks[padded] = isUnknown ? interiorRisk : status[padded] === Status.mine ? 1 : 0;
      zones[padded] = isUnknown ? Zone.interior : Zone.settled;
    }
  }

  /** Returns the part, marked as stale if its odds settle a cell. */
  #writePart(part: Part, chances: readonly number[]): Part {
    const ofBox = boxRisks(part.arrangements, chances, chances);
    if (!ofBox) throw new TooHard();
    let isStale = false;
    for (let index = 0; index < ofBox.length; index++) {
      const risk = ofBox[index]!;
      const isProved = risk === 0 || risk === 1;
      for (const padded of part.arrangements.sweep.boxes[index]!) {
        this.risks[padded] = risk;
        this.zones[padded] = isProved ? Zone.settled : Zone.frontier;
        if (isProved) this.knowledge.settle(padded, risk === 1);
      }
      isStale ||= isProved;
    }
    return isStale ? { arrangements: part.arrangements, isStale } : part;
  }

  #settleInterior(): void {
    this.notable = this.covered;
    for (const padded of this.covered) {
      if (this.zones[padded] !== Zone.interior) continue;
      this.zones[padded] = Zone.settled;
      this.knowledge.settle(padded, this.interiorRisk === 1);
    }
  }
}

/** Whether a cell lies in the interior, away from the frontier, and in no nook of it. */
function isDeep(outlook: Outlook, padded: PaddedCell): boolean {
  const around = zonesAround(outlook, padded);
  return (
    outlook.zones[padded] === Zone.interior &&
    frontierIn(around) === 0 &&
    interiorIn(around) > SHELTERED
  );
}

/** Lists those of some clues that still touch an unknown cell. */
function addLive(list: PaddedCell[], clues: readonly PaddedCell[], knowledge: Knowledge): void {
  for (const clue of clues) if (knowledge.unknownAround[clue]) list.push(clue);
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
