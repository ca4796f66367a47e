// Draws from the layouts that fit what is known, each as likely as any other. It first draws how
// many mines each component holds, then a way through the component's sweep, then the cells.

import { logScaleOf, waysToFinish, type Arrangements } from '../solver/arrangements.ts';
import { logBinomial } from '../solver/binomial.ts';
import type { Budget } from '../solver/budget.ts';
import { Contradiction, Status, type Knowledge, type PaddedCell } from '../solver/knowledge.ts';
import { settleSingles } from '../solver/local-rules.ts';
import { minesOn, targetOf } from '../solver/sweep.ts';
import { countComponents, interiorOf } from '../solver/weigh.ts';
import type { Random } from '../core/random.ts';
import { drawIndex, drawSome, logOfSum } from './chance.ts';

export interface FittingLayouts {
  /** The logarithm of how many there are. */
  readonly logCount: number;
  draw(random: Random): Drawn;
}

/** A layout, but for the interior: the cells beside no number, of which any may hold its mines. */
export interface Drawn {
  readonly mines: readonly PaddedCell[];
  readonly interior: readonly PaddedCell[];
  readonly minesInInterior: number;
}

/** Nothing if no layout fits, or if the budget runs out. The knowledge is its to keep and change. */
export function fittingLayouts(knowledge: Knowledge, budget: Budget): FittingLayouts | undefined {
  const parts = countParts(knowledge, budget);
  const ways = parts && logWaysAfter(parts, knowledge, budget);
  if (!ways || ways[0]![0] === -Infinity) return undefined;

  const draw = (random: Random): Drawn => {
    let extraSoFar = 0;
    const placed = parts.flatMap((part, index) => {
      const extra = drawIndex(logWaysByExtra(part, ways[index + 1]!, extraSoFar), random);
      extraSoFar += extra;
      return drawArrangement(part, part.least + extra, random);
    });
    const boxed = new Set(parts.flatMap(({ sweep }) => sweep.boxes.flat()));
    return {
      mines: knowledge.paddedWith(Status.mine).concat(placed),
      interior: knowledge.paddedWith(Status.unknown).filter((padded) => !boxed.has(padded)),
      minesInInterior: knowledge.minesLeft - placed.length,
    };
  };
  return { logCount: parts.reduce((sum, part) => sum + logScaleOf(part), ways[0]![0]!), draw };
}

/** Those with a fixed number of mines come first, where they add least to the table of ways. */
function countParts(knowledge: Knowledge, budget: Budget): Arrangements[] | undefined {
  try {
    settleSingles(knowledge);
    const parts = countComponents(knowledge, knowledge.clues(), budget);
    return parts?.sort((a, b) => a.weights.length - b.weights.length);
  } catch (error) {
    if (error instanceof Contradiction) return undefined;
    throw error;
  }
}

/**
 * At `[i][extra]`, the logarithm of the ways to fill all but the first `i` parts, and the interior,
 * if those first parts hold `extra` mines more than the least that they can.
 */
function logWaysAfter(
  parts: readonly Arrangements[],
  knowledge: Knowledge,
  budget: Budget,
): number[][] | undefined {
  const interior = interiorOf(knowledge, parts);
  const spare = parts.reduce((left, { least }) => left - least, knowledge.minesLeft);
  let length = parts.reduce((sum, { weights }) => sum + weights.length - 1, 1);
  const inInterior = Array.from({ length }, (_, extra) => spare - extra).map((mines) =>
    mines >= 0 && mines <= interior ? logBinomial(interior, mines) : -Infinity,
  );
  const ways = [inInterior];
  for (const part of parts.toReversed()) {
    const later = ways.at(-1)!;
    length -= part.weights.length - 1;
    if (!budget.spend(length * part.weights.length)) return undefined;
    ways.push(Array.from({ length }, (_, before) => logOfSum(logWaysByExtra(part, later, before))));
  }
  return ways.reverse();
}

/** For each number of extra mines in `part`, the ways to fill it and all that comes later. */
function logWaysByExtra(part: Arrangements, later: readonly number[], before: number): number[] {
  return part.weights.map((weight, extra) => Math.log(weight) + later[before + extra]!);
}

/** Walks the sweep, taking each edge as often as the arrangements of `mines` mines do. */
function drawArrangement(part: Arrangements, mines: number, random: Random): PaddedCell[] {
  const { boxes, firstEdge, edges } = part.sweep;
  const placed: PaddedCell[] = [];
  let state = 0;
  for (const box of boxes) {
    const choices = Array.from(edges.slice(firstEdge[state], firstEdge[state + 1]));
    const logWays = choices.map((edge) => {
      const endings = waysToFinish(part, targetOf(edge), mines - placed.length - minesOn(edge));
      return logBinomial(box.length, minesOn(edge)) + Math.log(endings);
    });
    const edge = choices[drawIndex(logWays, random)]!;
    placed.push(...drawSome(box, minesOn(edge), random));
    state = targetOf(edge);
  }
  return placed;
}
