import { Status, type PaddedCell } from '../solver/knowledge.ts';
import { blockChance, pairChance } from './coin-tosses.ts';
import type { Outlook, Part } from './outlook.ts';
import { progressChance } from './surroundings.ts';
import { frontierIn, interiorIn, SHELTERED, Zone, zonesAround } from './zones.ts';

/**
 * Sums up a position in one pass over its notable cells. A cell's doubt is `risk * (1 - risk)`, and
 * its promise is its safety, with a bonus for the chance that it proves another cell safe.
 */
export class Features {
  /** Whether no cell is in doubt. */
  isSolved = true;

  /** Interior cells that touch the frontier. */
  shore = 0;
  /** Interior cells with as few neighbours in doubt as in a corner. */
  corners = 0;
  /** The frontier's doubt, halved for each interior neighbour, which may come to settle a cell. */
  crampedDoubt = 0;
  /** The doubt of the cells that have no interior neighbour. */
  enclosedDoubt = 0;
  /** The components, each counting for less the more it touches the interior. */
  pockets = 0;

  /** The logarithm of the chance to come through every sealed pair. */
  logTossSurvival = 0;
  /** Two measures of the pairs that may or may not turn out to be sealed, and two of the blocks. */
  likelyPairs = 0;
  possiblePairs = 0;
  blocks = 0;
  likelyBlocks = 0;

  /** Safe cells that may tell something, and the chance that none of them leads to another. */
  safe = 0;
  stall = 1;

  // The next guess, among the cells that may tell something.
  lowestRisk = 0.5;
  secondRisk = 0.5;
  bestPromise = 0.5;

  constructor(outlook: Outlook) {
    const { zones } = outlook;
    const { status } = outlook.knowledge;
    for (const padded of outlook.notable) {
      if (zones[padded] === Zone.interior) this.#addInterior(outlook, padded);
      else if (status[padded] === Status.safe) this.#addSafe(outlook, padded);
    }
    for (const part of outlook.parts) this.#addPart(outlook, part);
  }

  #addInterior(outlook: Outlook, padded: PaddedCell): void {
    const around = zonesAround(outlook, padded);
    this.isSolved = false;
    if (frontierIn(around) > 0) this.shore++;
    if (interiorIn(around) > SHELTERED) return;
    if (interiorIn(around) + frontierIn(around) <= 3) this.corners++;
    this.#addTosses(outlook, padded);
    this.#addGuess(outlook, padded);
  }

  #addPart(outlook: Outlook, { arrangements }: Part): void {
    let cells = 0;
    let exits = 0;
    for (const box of arrangements.sweep.boxes) {
      if (outlook.zones[box[0]!] === Zone.settled) continue;
      for (const padded of box) {
        const interior = interiorIn(zonesAround(outlook, padded));
        cells++;
        exits += interior;
        this.#addFrontier(outlook, padded, interior);
      }
    }
    if (cells > 0) this.pockets += 4 / (4 + exits);
  }

  #addFrontier(outlook: Outlook, padded: PaddedCell, interior: number): void {
    const risk = outlook.risks[padded]!;
    const doubt = risk * (1 - risk);
    this.isSolved = false;
    this.crampedDoubt += doubt / (1 << interior);
    if (interior === 0) this.enclosedDoubt += doubt;
    this.#addTosses(outlook, padded);
    this.#addGuess(outlook, padded);
  }

  #addTosses(outlook: Outlook, padded: PaddedCell): void {
    const { stride } = outlook.knowledge;
    this.#addPair(pairChance(outlook, padded, 1, stride));
    this.#addPair(pairChance(outlook, padded, stride, 1));
    const block = blockChance(outlook, padded);
    this.blocks += block;
    this.likelyBlocks += block * block;
  }

  #addPair(chance: number): void {
    if (chance === 0) return;
    this.logTossSurvival += Math.log(1 - chance / 2);
    this.likelyPairs += chance * (1 - chance);
    this.possiblePairs += Math.sqrt(chance) * (1 - chance);
  }

  #addGuess(outlook: Outlook, padded: PaddedCell): void {
    const risk = outlook.risks[padded]!;
    if (risk >= this.secondRisk && 1 - risk <= this.bestPromise) return;
    const progress = progressChance(outlook, padded);
    if (progress === 0) return;
    this.secondRisk = Math.min(this.secondRisk, Math.max(this.lowestRisk, risk));
    this.lowestRisk = Math.min(this.lowestRisk, risk);
    this.bestPromise = Math.max(this.bestPromise, (1 - risk) * (0.8 + 0.2 * progress));
  }

  #addSafe(outlook: Outlook, padded: PaddedCell): void {
    const progress = progressChance(outlook, padded);
    if (progress === 0) return;
    this.safe++;
    this.stall *= 1 - progress;
  }
}
