// Builds a solvable layout outward from the start, for boards too dense to repair.
//
// A cell stays undecided until a number beside it is opened. That number's undecided cells then
// become all mines or all safe, so it proves them by itself, and no later choice can spoil the proof.

import { sizeOf, type BoardSize } from '../core/board-size.ts';
import { area, neighbours, type Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Random } from '../core/random.ts';

/** One attempt, which may wall itself in before it has placed every safe cell. */
export class Growth {
  readonly #size: BoardSize;
  readonly #random: Random;
  /** Whatever is undecided at the end stays a mine. */
  readonly #isMine: Uint8Array;
  readonly #isDecided: Uint8Array;
  /** Safe cells that have not been opened. */
  readonly #waiting: Cell[] = [];
  /** The undecided cells that it expects to reach. */
  #roomLeft: number;
  #safeLeft: number;

  /** @param walledOff How many cells it should expect never to reach. */
  constructor(size: BoardSize, start: Cell, random: Random, walledOff: number) {
    this.#size = size;
    this.#random = random;
    this.#isMine = new Uint8Array(area(size)).fill(1);
    this.#isDecided = new Uint8Array(area(size));
    this.#roomLeft = area(size) - walledOff;
    this.#safeLeft = area(size) - size.mines;
    this.#decide([start, ...neighbours(size, start)], true);
  }

  /** It has too many mines until `grow` has returned 0. */
  get layout(): Layout {
    return { ...sizeOf(this.#size), isMine: this.#isMine };
  }

  /** Goes as far as it can, and returns how many safe cells found no place. */
  grow(): number {
    const waiting = this.#waiting;
    while (waiting.length > 0 && this.#safeLeft > 0) {
      const drawn = this.#random(waiting.length);
      const number = waiting[drawn]!;
      waiting[drawn] = waiting.at(-1)!;
      waiting.pop();
      const group = this.#undecidedAround(number);
      if (group.length > 0) this.#decide(group, this.#shouldBeSafe(group, number));
    }
    return this.#safeLeft;
  }

  /** As often as spreads the safe cells over the room that is left, and wherever mines would end a path. */
  #shouldBeSafe(group: readonly Cell[], number: Cell): boolean {
    if (group.length > this.#safeLeft) return false;
    if (this.#random(Math.max(this.#roomLeft, 1)) < this.#safeLeft) return true;
    const leadsOn = (near: Cell): boolean =>
      !this.#isMine[near] && this.#undecidedAround(near).some((cell) => !group.includes(cell));
    return !neighbours(this.#size, number).some(leadsOn);
  }

  #undecidedAround(cell: Cell): Cell[] {
    return neighbours(this.#size, cell).filter((near) => !this.#isDecided[near]);
  }

  #decide(group: readonly Cell[], safe: boolean): void {
    for (const cell of group) this.#isDecided[cell] = 1;
    this.#roomLeft -= group.length;
    if (!safe) return;
    for (const cell of group) this.#isMine[cell] = 0;
    this.#waiting.push(...group);
    this.#safeLeft -= group.length;
  }
}
