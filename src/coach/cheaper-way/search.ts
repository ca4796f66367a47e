// Looks for the cheapest set of chords by simulated annealing.
//
// One long run would have to get every part of the board right at once. So there are many short
// runs, and the best set so far takes from each just the patches in which that run did better.

import { seededRandom, type Random } from '../../core/random.ts';
import type { ChordGraph } from './chord-graph.ts';
import { ChordSet } from './chord-set.ts';
import { listAt } from './lists.ts';

/** Work is counted in chords weighed, so that a board gets the same answer on every machine. */
const MOST_WORK = 10_000_000;
/** A sweep weighs every chord once. A small board needs fewer than the work allows. */
const SWEEPS_A_CHORD = 100;
const SWEEPS_A_RUN = 100;
/** A run cools in stages. In each, these are the odds against a change that costs one click. */
const STAGES = [16, 18, 20, 22, 25, 30, 36, 46, 64, 100];
/** Sweeps read their limits from this many, drawn beforehand, since a draw takes longer than a weighing. */
const DRAWS = 4096;

/** For each chord of the graph, 1 to make it. The search sets out from `first`, in the same form. */
export function searchChords(graph: ChordGraph, first: Uint8Array): Uint8Array {
  const chords = graph.cells.length;
  const sweeps = Math.min(MOST_WORK / chords, SWEEPS_A_CHORD * chords);
  const runs = Math.ceil(sweeps / SWEEPS_A_RUN);
  const sweepsAStage = Math.round(sweeps / runs / STAGES.length);
  const random = seededRandom('cheaper way');
  const stages = drawLimits(random);
  const best = new ChordSet(graph);
  first.forEach((chosen, chord) => chosen && best.toggle(chord));
  const trial = new ChordSet(graph);
  for (let run = 0; run < runs; run++) {
    for (const limits of stages) {
      for (let done = 0; done < sweepsAStage; done++) sweep(trial, limits, random(DRAWS));
    }
    keepSavers(trial);
    for (const patch of differingPatches(graph, best, trial)) tryPatch(best, patch);
  }
  keepSavers(best);
  return best.chosen;
}

/** For each stage, limits that reach a cost of `n` with odds of one to the stage's odds to the `n`. */
function drawLimits(random: Random): Int8Array[] {
  const steps = 2 ** 24;
  const logOdds = Array.from({ length: DRAWS }, () => {
    const step = random(steps) + 0.5;
    return Math.log(step / (steps - step));
  });
  return STAGES.map(Math.log).map(
    (perClick) => new Int8Array(logOdds.map((draw) => Math.floor(draw / perClick))),
  );
}

/** Keeps each chord just if it costs no more than its limit. */
function sweep(set: ChordSet, limits: Int8Array, offset: number): void {
  const { chosen } = set;
  for (let chord = 0; chord < chosen.length; chord++) {
    const wanted = set.costsAtMost(chord, limits[(offset + chord) % DRAWS]!);
    if (wanted !== (chosen[chord] === 1)) set.toggle(chord);
  }
}

/** Keeps only the chords that save a click. Each that it drops or adds can affect those before it. */
function keepSavers(set: ChordSet): void {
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
