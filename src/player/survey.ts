import { Status, type Spot } from '../solver/knowledge.ts';
import { blockChance, pairChance } from './coin-tosses.ts';
import { Zone, type Outlook, type Part } from './outlook.ts';
import { frontierIn, interiorIn, progressChance, zonesAround } from './surroundings.ts';

/** An interior cell with more interior neighbours than this is like any other. */
const SHELTERED = 4;
const LOW_RISK = 0.15;

/**
 * Sums up a position in one pass over its covered cells. A cell's doubt is `risk * (1 - risk)`, and
 * its promise is its safety, with a bonus for the chance that it proves another cell safe.
 */
export class Survey {
  interior = 0;
  /** Interior cells that touch the frontier. */
  shore = 0;
  /** Interior cells with as few neighbours in doubt as on an edge, and as in a corner. */
  edges = 0;
  corners = 0;
  sheltered = 0;

  frontier = 0;
  frontierMines = 0;
  frontierDoubt = 0;
  /** Halved for each interior neighbour, since any of those may come to settle the cell. */
  crampedDoubt = 0;
  /** Of the cells that have no interior neighbour. */
  enclosedDoubt = 0;
  deadDoubt = 0;
  /** By how much the cells fall short of a low risk, in all. */
  lowRisks = 0;

  /** The components and their doubt, each counting for less the more it touches the interior. */
  pockets = 0;
  pocketDoubt = 0;
  closedPockets = 0;

  /** The chance to come through every sealed pair. */
  tossSurvival = 1;
  /** Two measures of the pairs that may or may not turn out to be sealed. */
  likelyPairs = 0;
  possiblePairs = 0;
  blocks = 0;

  /** Safe cells that may tell something. */
  safe = 0;
  /** Those that touch the interior, and those whose number must settle a cell. */
  safeOutward = 0;
  safeDecisive = 0;
  /** The chance that none of them leads to another, and that none of the outward ones does. */
  stall = 1;
  outwardStall = 1;
  /** How many neighbours they have in each zone. */
  safeInterior = 0;
  safeFrontier = 0;

  // The next guess, among the cells that may tell something.
  lowestRisk = 0.5;
  secondRisk = 0.5;
  bestPromise = 0.5;
  secondPromise = 0.5;

  constructor(outlook: Outlook) {
    const { zones } = outlook;
    const { status } = outlook.knowledge;
    for (const spot of outlook.covered) {
      if (zones[spot] === Zone.interior) this.#addInterior(outlook, spot);
      else if (status[spot] === Status.safe) this.#addSafe(outlook, spot);
    }
    for (const part of outlook.parts) this.#addPart(outlook, part);
  }

  #addInterior(outlook: Outlook, spot: Spot): void {
    const around = zonesAround(outlook, spot);
    const neighbours = interiorIn(around) + frontierIn(around);
    this.interior++;
    if (frontierIn(around) > 0) this.shore++;
    if (neighbours <= 5) this.edges++;
    if (interiorIn(around) > SHELTERED) return;
    this.sheltered++;
    if (neighbours <= 3) this.corners++;
    this.#addTosses(outlook, spot);
    this.#addGuess(outlook, spot, interiorIn(around) === 0);
  }

  #addPart(outlook: Outlook, { arrangements }: Part): void {
    const doubtBefore = this.frontierDoubt;
    let exits = 0;
    for (const box of arrangements.sweep.boxes) {
      if (outlook.zones[box[0]!] === Zone.settled) continue;
      for (const spot of box) {
        const interior = interiorIn(zonesAround(outlook, spot));
        exits += interior;
        this.#addFrontier(outlook, spot, interior);
      }
    }
    const doubt = this.frontierDoubt - doubtBefore;
    if (doubt === 0) return;
    this.pockets += 4 / (4 + exits);
    this.pocketDoubt += (4 * doubt) / (4 + exits);
    if (exits === 0) this.closedPockets++;
  }

  #addFrontier(outlook: Outlook, spot: Spot, interior: number): void {
    const risk = outlook.risks[spot]!;
    const doubt = risk * (1 - risk);
    this.frontier++;
    this.frontierMines += risk;
    this.frontierDoubt += doubt;
    this.lowRisks += Math.max(LOW_RISK - risk, 0);
    this.crampedDoubt += doubt / (1 << interior);
    if (interior === 0) this.enclosedDoubt += doubt;
    this.#addTosses(outlook, spot);
    this.#addGuess(outlook, spot, interior === 0);
  }

  #addTosses(outlook: Outlook, spot: Spot): void {
    const { stride } = outlook.knowledge;
    this.#addPair(pairChance(outlook, spot, 1, stride));
    this.#addPair(pairChance(outlook, spot, stride, 1));
    this.blocks += blockChance(outlook, spot);
  }

  #addPair(chance: number): void {
    if (chance === 0) return;
    this.tossSurvival *= 1 - chance / 2;
    this.likelyPairs += chance * (1 - chance);
    this.possiblePairs += Math.sqrt(chance) * (1 - chance);
  }

  #addGuess(outlook: Outlook, spot: Spot, isEnclosed: boolean): void {
    const risk = outlook.risks[spot]!;
    // Neither of the two best promises can be beaten, and the cell cannot be dead.
    if (!isEnclosed && risk > this.secondRisk && 1 - risk < this.secondPromise) return;
    const progress = progressChance(outlook, spot);
    if (progress === 0) {
      this.deadDoubt += risk * (1 - risk);
      return;
    }
    this.secondRisk = Math.min(this.secondRisk, Math.max(this.lowestRisk, risk));
    this.lowestRisk = Math.min(this.lowestRisk, risk);
    const promise = (1 - risk) * (0.8 + 0.2 * progress);
    this.secondPromise = Math.max(this.secondPromise, Math.min(this.bestPromise, promise));
    this.bestPromise = Math.max(this.bestPromise, promise);
  }

  #addSafe(outlook: Outlook, spot: Spot): void {
    const progress = progressChance(outlook, spot);
    if (progress === 0) return;
    const around = zonesAround(outlook, spot);
    this.safe++;
    if (interiorIn(around) > 0) this.safeOutward++;
    if (interiorIn(around) + frontierIn(around) === 1) this.safeDecisive++;
    this.stall *= 1 - progress;
    if (interiorIn(around) > 0) this.outwardStall *= 1 - progress;
    this.safeInterior += interiorIn(around);
    this.safeFrontier += frontierIn(around);
  }
}
