import type { Spot } from '../solver/knowledge.ts';
import { Zone, type Outlook } from './outlook.ts';
import {
  clearChance,
  doubtAround,
  frontierIn,
  interiorIn,
  looksDead,
  zonesAround,
} from './surroundings.ts';

export interface Candidate {
  readonly spot: Spot;
  /** A first estimate of its worth, to be compared only with another candidate's. */
  readonly promise: number;
}

/** The cells that may be worth a guess, the most promising first. */
export function candidatesOf(outlook: Outlook): Candidate[] {
  const { zones, risks } = outlook;
  const candidates: Candidate[] = [];
  // Far from every clue, cells differ only in how many neighbours they have.
  const remote = new Set<number>();
  for (const spot of outlook.covered) {
    if (zones[spot] === Zone.settled) continue;
    const around = zonesAround(outlook, spot);
    if (zones[spot] === Zone.interior && frontierIn(around) === 0) {
      if (remote.has(around) && interiorIn(around) > 3) continue;
      remote.add(around);
    }
    const doubt = doubtAround(outlook, spot);
    if (looksDead(outlook, spot, doubt)) continue;
    const promise =
      (1 - risks[spot]!) *
      (0.88 +
        0.12 * Math.sqrt(clearChance(outlook, spot, doubt)) +
        (zones[spot] === Zone.frontier ? 0.02 : 0) -
        0.008 * interiorIn(around));
    candidates.push({ spot, promise });
  }
  return candidates.sort((a, b) => b.promise - a.promise);
}
