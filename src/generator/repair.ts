// Makes a layout solvable by moving mines wherever a playthrough gets stuck.
//
// Clearing cells is the quickest way on, but it would sweep the mines ahead of the player and heap
// them at the far edges. So a repair adds mines whenever the unknown part of the board has more than
// its share, and takes them away otherwise; and each moves to or from a random unknown cell.

import { sizeOf } from '../core/board-size.ts';
import type { Grade } from '../core/grade.ts';
import { area, neighbours, type Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Random } from '../core/random.ts';
import { Status, type Knowledge, type Spot } from '../solver/knowledge.ts';
import { countOf, RING } from '../solver/mask.ts';
import { Playthrough } from './playthrough.ts';
import { Pool } from './pool.ts';

/** A repair picks the cheapest of this many stuck numbers. */
const CHOICES = 4;
/** Draws from the unknown cells, before a mine is traded with a settled one. */
const PARTNER_DRAWS = 40;
/** The mine count concerns the whole board, so it is only worth consulting near the end. */
const COUNTING_CELLS = 40;

/** One pass over a layout, from the start to a win. */
export class Repair {
  readonly #layout: Layout;
  readonly #playthrough: Playthrough;
  readonly #knowledge: Knowledge;
  readonly #random: Random;
  readonly #opening: ReadonlySet<Spot>;
  readonly #unknown: Pool;
  readonly #stuck: Pool;
  #repairs = 0;

  constructor(layout: Layout, start: Cell, random: Random) {
    this.#layout = { ...sizeOf(layout), isMine: layout.isMine.slice() };
    this.#playthrough = new Playthrough(layout, start);
    const { knowledge } = this.#playthrough;
    this.#knowledge = knowledge;
    this.#random = random;
    this.#opening = new Set(
      [start, ...neighbours(layout, start)].map((at) => knowledge.spotOf(at)),
    );
    this.#unknown = new Pool(knowledge.spotsWith(Status.unknown), random, (spot) =>
      this.#isUnknown(spot),
    );
    this.#stuck = new Pool(this.#playthrough.opened, random, (spot) =>
      Boolean(knowledge.unknownAround[spot]),
    );
  }

  /** The layout as repaired so far. A repair can undo an earlier proof, so it is not yet proved. */
  get layout(): Layout {
    return this.#layout;
  }

  get repairs(): number {
    return this.#repairs;
  }

  /** Plays on, and unless that wins, makes one repair. Says whether there is more to do. */
  advance(ceiling: Grade): boolean {
    const isEarly = this.#knowledge.unknownCells > COUNTING_CELLS;
    if (this.#playthrough.play(ceiling === 'counting' && isEarly ? 'chains' : ceiling))
      return false;
    this.#repairs++;
    const { minesLeft, unknownCells } = this.#knowledge;
    const fill = minesLeft * area(this.#layout) > this.#layout.mines * unknownCells;
    const clue = this.#cheapestClue(fill);
    if (clue === undefined) this.#breachWall();
    else this.#makeUniform(this.#knowledge.unknownNeighbours(clue), fill);
    return true;
  }

  #isUnknown(spot: Spot): boolean {
    return this.#knowledge.status[spot] === Status.unknown;
  }

  #cheapestClue(fill: boolean): Spot | undefined {
    const { need, unknownAround } = this.#knowledge;
    const cost = (clue: Spot): number =>
      fill ? countOf(unknownAround[clue]!) - need[clue]! : need[clue]!;
    let cheapest = this.#stuck.draw();
    for (let choice = 1; cheapest !== undefined && choice < CHOICES; choice++) {
      const clue = this.#stuck.draw()!;
      if (cost(clue) < cost(cheapest)) cheapest = clue;
    }
    return cheapest;
  }

  /** Makes a number's unknown cells all mines, or all safe, so that it settles them. */
  #makeUniform(group: readonly Spot[], fill: boolean): void {
    for (const spot of group) {
      if (this.#playthrough.isMine(spot) !== fill) this.#trade(spot, group);
    }
  }

  /** No number touches the unknown cells, so mines wall them in. Takes one out of the wall. */
  #breachWall(): void {
    const knowledge = this.#knowledge;
    for (;;) {
      const around = knowledge.spotsIn(this.#unknown.draw()!, RING);
      const wall = around.filter((spot) => knowledge.status[spot] === Status.mine);
      if (wall.length > 0) return this.#trade(wall[this.#random(wall.length)]!, []);
    }
  }

  /** Swaps a spot with one of the other kind, if it finds one. */
  #trade(spot: Spot, spared: readonly Spot[]): void {
    const playthrough = this.#playthrough;
    for (let draw = 0; draw < 2 * PARTNER_DRAWS; draw++) {
      const partner =
        draw < PARTNER_DRAWS
          ? this.#unknown.draw()!
          : this.#knowledge.spotOf(this.#random(area(this.#layout)));
      if (playthrough.isMine(partner) === playthrough.isMine(spot)) continue;
      if (spared.includes(partner) || this.#opening.has(partner)) continue;
      for (const flipped of [spot, partner]) {
        playthrough.flip(flipped);
        this.#layout.isMine[this.#knowledge.cellOf(flipped)]! ^= 1;
      }
      return;
    }
  }
}
