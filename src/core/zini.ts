// Greedy ZiNi, an estimate of the fewest clicks that clear a board when flags and chords are used.
//
// A number's premium is the clicks that chording it would save. The definition scans the whole
// board for the best premium before each step, which is quadratic. Here a change adjusts only the
// premiums beside it, and a tournament tree keeps the best one at hand.

import { area, forEachNeighbour, type Cell, type Grid } from './grid.ts';
import type { Survey } from './survey.ts';

export function countZini(survey: Survey): number {
  return new GreedyPlayer(survey).clear();
}

/** The numbers that greedy ZiNi chords. */
export function greedyChords(survey: Survey): Cell[] {
  const player = new GreedyPlayer(survey);
  player.clear();
  return player.chords;
}

class GreedyPlayer {
  readonly chords: Cell[] = [];
  readonly #survey: Survey;
  readonly #premiums: Premiums;
  /** 1 for a safe cell that is open, and for a mine that is flagged. */
  readonly #done: Uint8Array;
  #unsolved: number;
  #clicks = 0;
  #scanned = 0;

  constructor(survey: Survey) {
    this.#survey = survey;
    this.#premiums = new Premiums(survey.layout, firstPremiums(survey));
    this.#done = new Uint8Array(area(survey.layout));
    this.#unsolved = survey.bbbv;
  }

  clear(): number {
    while (this.#unsolved > 0) {
      const best = this.#premiums.firstBest();
      this.#click(best ?? this.#firstUnsolved());
      if (best === undefined) continue;
      this.#clicks++;
      this.chords.push(best);
      forEachNeighbour(this.#survey.layout, best, this.#flagOrOpen);
    }
    return this.#clicks;
  }

  #firstUnsolved(): Cell {
    const { layout, isIsland, openingAt } = this.#survey;
    for (;;) {
      const cell = cellInScan(layout, this.#scanned++);
      if (!this.#done[cell] && (isIsland[cell] || openingAt[cell] !== -1)) return cell;
    }
  }

  #click(cell: Cell): void {
    if (!this.#done[cell]) this.#clicks++;
    this.#open(cell);
  }

  readonly #flagOrOpen = (cell: Cell): void => {
    const { layout } = this.#survey;
    if (!layout.isMine[cell]) this.#open(cell);
    else if (!this.#done[cell]) {
      this.#done[cell] = 1;
      this.#clicks++;
      forEachNeighbour(layout, cell, this.#raise);
    }
  };

  #open(cell: Cell): void {
    if (this.#done[cell]) return;
    const { layout, openings, openingAt, isIsland } = this.#survey;
    this.#done[cell] = 1;
    if (isIsland[cell]) {
      // Its own premium stays: it no longer takes a click to open, and no longer earns one.
      this.#unsolved--;
      forEachNeighbour(layout, cell, this.#lower);
    } else if (openingAt[cell] === -1) {
      this.#raise(cell);
    } else {
      const { zeros, border } = openings[openingAt[cell]!]!;
      this.#unsolved--;
      for (const zero of zeros) this.#done[zero] = 1;
      for (const number of border) {
        this.#lower(number);
        this.#open(number);
      }
    }
  }

  readonly #raise = (cell: Cell): void => this.#premiums.add(cell, 1);
  readonly #lower = (cell: Cell): void => this.#premiums.add(cell, -1);
}

/** For mines and zeros: so low that their eight neighbours cannot raise it to 0. */
const NEVER = -64;

function firstPremiums({ layout, numbers, isIsland, openings }: Survey): Int8Array {
  const premiums = new Int8Array(numbers.length);
  const raise = (cell: Cell): void => {
    premiums[cell]!++;
  };
  for (let cell = 0; cell < numbers.length; cell++) {
    const flags = numbers[cell]!;
    // Besides its flags, a covered number costs a click to open and another to chord.
    premiums[cell]! += layout.isMine[cell] || flags === 0 ? NEVER : -flags - 2;
    if (!isIsland[cell]) continue;
    raise(cell);
    forEachNeighbour(layout, cell, raise);
  }
  for (const { border } of openings) border.forEach(raise);
  return premiums;
}

/** Ties go to the first cell in a scan that runs column by column, each from the top. */
function cellInScan({ width, height }: Grid, place: number): Cell {
  return (place % height) * width + Math.floor(place / height);
}

function placeInScan({ width, height }: Grid, cell: Cell): number {
  return (cell % width) * height + Math.floor(cell / width);
}

/** A binary tree in an array. Its leaves are in scan order, and a node holds the best below it. */
class Premiums {
  readonly #grid: Grid;
  readonly #firstLeaf: number;
  readonly #nodes: Int8Array;

  constructor(grid: Grid, premiums: Int8Array) {
    this.#grid = grid;
    this.#firstLeaf = 1 << Math.ceil(Math.log2(premiums.length));
    this.#nodes = new Int8Array(this.#firstLeaf * 2).fill(NEVER);
    for (let cell = 0; cell < premiums.length; cell++) {
      this.#nodes[this.#firstLeaf + placeInScan(grid, cell)] = premiums[cell]!;
    }
    for (let node = this.#firstLeaf - 1; node > 0; node--) this.#refresh(node);
  }

  add(cell: Cell, amount: number): void {
    let node = this.#firstLeaf + placeInScan(this.#grid, cell);
    this.#nodes[node]! += amount;
    do node >>= 1;
    while (node > 0 && this.#refresh(node));
  }

  /** The first cell with the highest premium, unless every chord would cost more than it saves. */
  firstBest(): Cell | undefined {
    const best = this.#nodes[1]!;
    if (best < 0) return undefined;
    let node = 1;
    while (node < this.#firstLeaf) node = this.#nodes[node * 2] === best ? node * 2 : node * 2 + 1;
    return cellInScan(this.#grid, node - this.#firstLeaf);
  }

  /** Returns whether the node changed. */
  #refresh(node: number): boolean {
    const before = this.#nodes[node];
    const best = Math.max(this.#nodes[node * 2]!, this.#nodes[node * 2 + 1]!);
    this.#nodes[node] = best;
    return best !== before;
  }
}
