import type { Random } from '../core/random.ts';

/** Draws at random from a list whose members lapse, and drops each when it first finds it so. */
export class Pool {
  readonly #members: number[];
  readonly #random: Random;
  readonly #isCurrent: (member: number) => boolean;

  /** Takes over the list, to which its owner may still append. */
  constructor(members: number[], random: Random, isCurrent: (member: number) => boolean) {
    this.#members = members;
    this.#random = random;
    this.#isCurrent = isCurrent;
  }

  draw(): number | undefined {
    const members = this.#members;
    while (members.length > 0) {
      const index = this.#random(members.length);
      const member = members[index]!;
      if (this.#isCurrent(member)) return member;
      members[index] = members.at(-1)!;
      members.pop();
    }
    return undefined;
  }
}
