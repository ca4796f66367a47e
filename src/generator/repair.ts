// Makes a layout solvable by moving mines wherever a playthrough gets stuck.
//
// Clearing cells is the quickest way on, but it would sweep the mines ahead of the player and heap
// them at the far edges. So a repair adds mines whenever the unknown part of the board has more than
// its share, and takes them away otherwise. Each moves to or from a random cell that is as near to
// the edge, so that the edges and the middle keep the mines that they were dealt.

import type { BoardSize } from '../core/board-size.ts';
import type { Grade } from '../core/grade.ts';
import { area, neighbours, pointOf, type Cell, type Grid } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Random } from '../core/random.ts';
import { Knowledge, Status, type PaddedCell } from '../solver/knowledge.ts';
import { countOf } from '../solver/mask.ts';
import { Playthrough } from './playthrough.ts';
import { Pool } from './pool.ts';

/** A repair picks the cheapest of this many stuck numbers. */
const CHOICES = 4;
/** Draws for a cell to trade with, before settling for a less suitable one. */
const PARTNER_DRAWS = 40;
/** The mine count concerns the whole board, so it is only worth consulting near the end. */
const COUNTING_CELLS = 40;

/** One pass over a layout, from the start to a win. */
export class Repair {
  readonly #layout: Layout;
  readonly #playthrough: Playthrough;
  readonly #knowledge: Knowledge;
  readonly #random: Random;
  readonly #zones: Zones;
  readonly #unknown: Pool;
  readonly #stuck: Pool;
  #repairs = 0;

  /** It changes the layout in place. A repair can undo an earlier proof, so that is not yet proved. */
  constructor(layout: Layout, start: Cell, random: Random, zones: Zones) {
    this.#layout = layout;
    this.#playthrough = new Playthrough(layout, start);
    const { knowledge } = this.#playthrough;
    this.#knowledge = knowledge;
    this.#random = random;
    this.#zones = zones;
    this.#unknown = new Pool(
      knowledge,
      'unknown cells',
      knowledge.paddedWith(Status.unknown),
      random,
    );
    this.#stuck = new Pool(knowledge, 'clues', this.#playthrough.opened, random);
  }

  get repairs(): number {
    return this.#repairs;
  }

  /** Plays on, and unless that wins, makes one repair. Says whether there is more to do. */
  advance(ceiling: Grade): boolean {
    if (this.#play(ceiling)) return false;
    this.#repairs++;
    const { minesLeft, unknownCells } = this.#knowledge;
    const fill = minesLeft * area(this.#layout) > this.#layout.mines * unknownCells;
    const clue = this.#cheapestClue(fill);
    if (clue === undefined) {
      this.#breachWall();
    } else {
      const group = this.#knowledge.unknownNeighbours(clue);
      this.#makeUniform(group, fill && this.#hasWayAround(clue, group));
    }
    return true;
  }

  #play(ceiling: Grade): boolean {
    if (ceiling !== 'counting') return this.#playthrough.play(ceiling);
    if (this.#playthrough.play('chains')) return true;
    const { unknownCells, minesLeft } = this.#knowledge;
    const mayCount = unknownCells <= COUNTING_CELLS && (minesLeft === 0 || !this.#stuck.isEmpty);
    return mayCount && this.#playthrough.play('counting');
  }

  #cheapestClue(fill: boolean): PaddedCell | undefined {
    const { need, unknownAround } = this.#knowledge;
    const cost = (clue: PaddedCell): number =>
      fill ? countOf(unknownAround[clue]!) - need[clue]! : need[clue]!;
    let cheapest = this.#stuck.draw();
    for (let choice = 1; cheapest !== undefined && choice < CHOICES; choice++) {
      const clue = this.#stuck.draw()!;
      if (cost(clue) < cost(cheapest)) cheapest = clue;
    }
    return cheapest;
  }

  /** Whether play could go on if a clue's cells were all mines. It errs toward no. */
  #hasWayAround(clue: PaddedCell, group: readonly PaddedCell[]): boolean {
    if (group.length === this.#knowledge.unknownCells) return true;
    for (let choice = 0; choice < CHOICES; choice++) {
      const other = this.#stuck.draw()!;
      if (other === clue) continue;
      const paddedCells = this.#knowledge.unknownNeighbours(other);
      if (paddedCells.some((padded) => !group.includes(padded))) return true;
    }
    return false;
  }

  /** Makes a number's unknown cells all mines, or all safe, so that it settles them. */
  #makeUniform(group: readonly PaddedCell[], fill: boolean): void {
    for (const padded of group) {
      if (this.#playthrough.isMine(padded) !== fill) this.#trade(padded, group);
    }
  }

  /** No number touches the unknown cells, so mines wall them in. Takes one out of the wall. */
  #breachWall(): void {
    const knowledge = this.#knowledge;
    for (;;) {
      const inside = this.#unknown.draw()!;
      const mines = knowledge.minesAround(inside);
      if (mines === 0) continue;
      const wall = knowledge.paddedIn(inside, mines);
      this.#trade(wall[this.#random(wall.length)]!, []);
      return;
    }
  }

  /** Swaps a padded cell with one of the other kind, if it finds one. */
  #trade(padded: PaddedCell, spared: readonly PaddedCell[]): void {
    const partner = this.#partnerFor(padded, spared);
    if (partner === undefined) return;
    this.#flip(padded);
    this.#flip(partner);
  }

  #flip(padded: PaddedCell): void {
    this.#playthrough.flip(padded);
    this.#layout.isMine[this.#knowledge.cellOf(padded)]! ^= 1;
  }

  /** Prefers the same zone, and then an unknown cell, since no proof so far rests on one. */
  #partnerFor(padded: PaddedCell, spared: readonly PaddedCell[]): PaddedCell | undefined {
    const { paddedCells, zoneAt } = this.#zones;
    const playthrough = this.#playthrough;
    const isMine = playthrough.isMine(padded);
    for (let round = 0; round < 4; round++) {
      const keepZone = round < 2;
      const keepUnknown = round % 2 === 0;
      for (let drawn = 0; drawn < PARTNER_DRAWS; drawn++) {
        const partner = keepUnknown
          ? this.#unknown.draw()!
          : paddedCells[this.#random(paddedCells.length)]!;
        const zone = zoneAt[partner];
        if (zone === OPENING || (keepZone && zone !== zoneAt[padded])) continue;
        if (playthrough.isMine(partner) !== isMine && !spared.includes(partner)) return partner;
      }
    }
    return undefined;
  }
}

/** Where mines may be traded. It is worked out once, for the thousands of passes of a search. */
export interface Zones {
  /** By cell. */
  readonly paddedCells: Int32Array;
  /** By padded cell. */
  readonly zoneAt: Int8Array;
}

/** The zone of the start and its neighbours, which never take a mine. */
const OPENING = -1;

export function zonesOf(size: BoardSize, start: Cell): Zones {
  const knowledge = Knowledge.blank(size);
  const paddedCells = new Int32Array(area(size)).map((_, cell) => knowledge.toPadded(cell));
  const zoneAt = new Int8Array(knowledge.status.length);
  paddedCells.forEach((padded, cell) => (zoneAt[padded] = zoneOf(size, cell)));
  for (const cell of [start, ...neighbours(size, start)]) zoneAt[paddedCells[cell]!] = OPENING;
  return { paddedCells, zoneAt };
}

/** 0 for a corner, 1 for the rest of the edge, 2 for the ring inside that, and 3 for the middle. */
export function zoneOf(grid: Grid, cell: Cell): number {
  const [x, y] = pointOf(grid, cell);
  const fromSide = Math.min(x, grid.width - 1 - x);
  const fromEnd = Math.min(y, grid.height - 1 - y);
  return fromSide + fromEnd === 0 ? 0 : 1 + Math.min(fromSide, fromEnd, 2);
}
