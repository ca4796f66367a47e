// Draws layouts that fit a position, each equally likely. Counts must fit a double, as on Expert.

import { sizeOf } from '../../src/core/board-size.ts';
import { area } from '../../src/core/grid.ts';
import type { Layout } from '../../src/core/layout.ts';
import type { Random } from '../../src/core/random.ts';
import type { Outlook } from '../../src/bot/outlook.ts';
import { waysToFinish, type Arrangements } from '../../src/solver/arrangements.ts';
import { logBinomial } from '../../src/solver/binomial.ts';
import { Status, type PaddedCell } from '../../src/solver/knowledge.ts';
import { minesOn, targetOf } from '../../src/solver/sweep.ts';
import { Zone } from '../../src/bot/zones.ts';
import { sum } from '../engine/measure.ts';

const FINENESS = 2 ** 30;

export class Sampler {
  readonly #outlook: Outlook;
  readonly #random: Random;
  readonly #parts: Arrangements[];
  readonly #interior: PaddedCell[];
  /** For each part, the ways in which it and all that follows can hold each number of mines. */
  readonly #waysFrom: number[][];

  constructor(outlook: Outlook, random: Random) {
    this.#outlook = outlook;
    this.#random = random;
    this.#parts = outlook.parts.map((part) => part.arrangements);
    this.#interior = outlook.covered.filter((padded) => outlook.zones[padded] === Zone.interior);
    const totals = [...Array(outlook.knowledge.minesLeft + 1).keys()];
    this.#waysFrom = [totals.map((mines) => waysToPlace(this.#interior.length, mines))];
    for (const part of this.#parts.toReversed()) {
      const later = this.#waysFrom[0]!;
      this.#waysFrom.unshift(totals.map((mines) => sum(waysByCount(part, later, mines))));
    }
  }

  /** For each cell, a layout in which it is safe. They are as alike as can be, so that luck cancels. */
  drawSparing(paddedCells: readonly PaddedCell[]): Layout[] {
    const { knowledge } = this.#outlook;
    const order = this.#shuffled(this.#interior);
    const draws: { frontier: PaddedCell[]; luck: number }[] = [];
    return paddedCells.map((padded) => {
      for (let turn = 0; ; turn++) {
        const { frontier, luck } = (draws[turn] ??= {
          frontier: this.#drawFrontier(),
          luck: this.#share(),
        });
        const rest = knowledge.minesLeft - frontier.length;
        const isMine = order.includes(padded)
          ? luck < rest / order.length
          : frontier.includes(padded);
        if (isMine) continue;
        const others = order.filter((other) => other !== padded).slice(0, rest);
        return this.#layoutOf([...knowledge.paddedWith(Status.mine), ...frontier, ...others]);
      }
    });
  }

  #drawFrontier(): PaddedCell[] {
    const mines: PaddedCell[] = [];
    this.#parts.forEach((part, index) => {
      const left = this.#outlook.knowledge.minesLeft - mines.length;
      const count = part.least + this.#pick(waysByCount(part, this.#waysFrom[index + 1]!, left));
      mines.push(...this.#drawPart(part, count));
    });
    return mines;
  }

  #drawPart(part: Arrangements, count: number): PaddedCell[] {
    const { boxes, firstEdge, edges } = part.sweep;
    const mines: PaddedCell[] = [];
    let state = 0;
    for (const box of boxes) {
      const choices = edges.slice(firstEdge[state], firstEdge[state + 1]);
      const ways = Array.from(
        choices,
        (edge) =>
          waysToPlace(box.length, minesOn(edge)) *
          waysToFinish(part, targetOf(edge), count - mines.length - minesOn(edge)),
      );
      const edge = choices[this.#pick(ways)]!;
      mines.push(...this.#shuffled(box).slice(0, minesOn(edge)));
      state = targetOf(edge);
    }
    return mines;
  }

  #layoutOf(mines: readonly PaddedCell[]): Layout {
    const { knowledge } = this.#outlook;
    const isMine = new Uint8Array(area(knowledge.size));
    for (const padded of mines) isMine[knowledge.cellOf(padded)] = 1;
    return { ...sizeOf(knowledge.size), isMine };
  }

  #share(): number {
    return this.#random(FINENESS) / FINENESS;
  }

  /** An index, with a chance in step with its weight. */
  #pick(weights: readonly number[]): number {
    let left = this.#share() * sum(weights);
    return weights.findIndex((weight) => (left -= weight) < 0);
  }

  #shuffled(paddedCells: readonly PaddedCell[]): PaddedCell[] {
    const order = [...paddedCells];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.#random(last + 1);
      [order[last], order[other]] = [order[other]!, order[last]!];
    }
    return order;
  }
}

/** For each count of a part, the ways to place `mines` in it and in what comes later. */
function waysByCount({ least, weights }: Arrangements, later: number[], mines: number): number[] {
  return weights.map((weight, extra) => weight * (later[mines - least - extra] ?? 0));
}

function waysToPlace(cells: number, mines: number): number {
  return mines > cells ? 0 : Math.exp(logBinomial(cells, mines));
}
