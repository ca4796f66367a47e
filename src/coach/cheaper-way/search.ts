// Looks for the cheapest set of chords by simulated annealing.
//
// One long run would have to get every part of the board right at once. So there are many short
// runs, and the best set so far takes from each just the patches in which that run did better.

import { seededRandom, type Random } from '../../core/random.ts';
import type { ChordGraph } from './chord-graph.ts';
import { ChordSet } from './chord-set.ts';
import { listAt } from './lists.ts';

/** Work is counted in chords weighed, so that a board gets the same answer on every machine. */
const MOST_WORK = 12_000_000;
const MOST_RUNS = 1000;
/** A sweep weighs every chord once. */
const SWEEPS_A_RUN = 500;
/** The odds against a change that costs a click, at the start of a run and at its end. */
const HOT_ODDS = 12;
const COLD_ODDS = 150;
const STAGES = 10;
/** A sweep reads its limits from this many, drawn beforehand, since a draw takes longer than a weighing. */
const DRAWS = 1 << 13;

/** For each chord of the graph, 1 to make it. The search sets out from `first`, in the same form. */
export function searchChords(graph: ChordGraph, first: Uint8Array): Uint8Array {
  const chords = graph.cells.length;
  const sweeps = Math.min(MOST_WORK / chords, MOST_RUNS * SWEEPS_A_RUN, chords * 200);
  const runs = Math.ceil(sweeps / SWEEPS_A_RUN);
  const random = seededRandom('cheaper way');
  const stages = drawStages(random);
  const best = new ChordSet(graph);
  first.forEach((chosen, chord) => chosen && best.toggle(chord));
  const trial = new ChordSet(graph);
  for (let run = 0; run < runs; run++) {
    for (const limits of stages) {
      for (let done = 0; done < sweeps / runs / STAGES; done++) sweep(trial, limits, random(DRAWS));
    }
    settle(trial);
    for (const patch of differingPatches(graph, best, trial)) tryPatch(best, patch);
  }
  settle(best);
  return best.chosen;
}

function drawStages(random: Random): Int8Array[] {
  const draws = Array.from({ length: DRAWS }, () => (random(1 << 24) + 0.5) / (1 << 24));
  return Array.from({ length: STAGES }, (_, stage) => {
    const odds = 1 / (1 / HOT_ODDS + ((1 / COLD_ODDS - 1 / HOT_ODDS) * stage) / (STAGES - 1));
    return Int8Array.from(draws, (draw) =>
      Math.floor(Math.log(draw / (1 - draw)) / Math.log(odds)),
    );
  });
}

/** Keeps each chord just if it costs no more than its limit. */
function sweep(set: ChordSet, limits: Int8Array, offset: number): void {
  const { chosen } = set;
  for (let chord = 0; chord < chosen.length; chord++) {
    const wanted = set.costsAtMost(chord, limits[(offset + chord) & (DRAWS - 1)]!);
    if (wanted !== (chosen[chord] === 1)) set.toggle(chord);
  }
}

function settle(set: ChordSet): void {
  const limits = new Int8Array(DRAWS).fill(-1);
  sweep(set, limits, 0);
  sweep(set, limits, 0);
}

/** The chords that only one of two sets has, in groups that are linked or share a toll. */
function differingPatches(graph: ChordGraph, one: ChordSet, other: ChordSet): number[][] {
  const differs = one.chosen.map((chosen, chord) => chosen ^ other.chosen[chord]!);
  const patches: number[][] = [];
  differs.forEach((isNew, first) => {
    if (!isNew) return;
    const patch: number[] = [];
    const reach = (chord: number): void => {
      if (!differs[chord]) return;
      differs[chord] = 0;
      patch.push(chord);
    };
    reach(first);
    for (const chord of patch) {
      listAt(graph.links, chord).forEach(reach);
      for (const cell of listAt(graph.touched, chord)) listAt(graph.touchers, cell).forEach(reach);
    }
    patches.push(patch);
  });
  return patches;
}

/** Toggles the chords of a patch, unless that costs clicks. */
function tryPatch(set: ChordSet, patch: readonly number[]): void {
  let cost = 0;
  for (const chord of patch) {
    cost += set.chosen[chord] ? -set.costOf(chord) : set.costOf(chord);
    set.toggle(chord);
  }
  if (cost > 0) for (const chord of patch) set.toggle(chord);
}
