import type { Random } from '../core/random.ts';
import { Status, type Knowledge, type PaddedCell } from '../solver/knowledge.ts';

/** Draws at random from a list whose members lapse, and drops each when it first finds it so. */
export class Pool {
  readonly #knowledge: Knowledge;
  /** A flag and not a callback, since a dense board takes millions of draws. */
  readonly #ofClues: boolean;
  readonly #members: PaddedCell[];
  readonly #random: Random;

  /**
   * Takes over the list, to which its owner may still append. A clue lapses once it has no unknown
   * neighbour.
   */
  constructor(
    knowledge: Knowledge,
    kind: 'clues' | 'unknown cells',
    members: PaddedCell[],
    random: Random,
  ) {
    this.#knowledge = knowledge;
    this.#ofClues = kind === 'clues';
    this.#members = members;
    this.#random = random;
  }

  get isEmpty(): boolean {
    return !this.#members.some((member) => this.#isCurrent(member));
  }

  draw(): PaddedCell | undefined {
    const members = this.#members;
    while (members.length > 0) {
      const index = this.#random(members.length);
      const member = members[index]!;
      if (this.#isCurrent(member)) return member;
      members[index] = members[members.length - 1]!;
      members.pop();
    }
    return undefined;
  }

  #isCurrent(member: PaddedCell): boolean {
    const knowledge = this.#knowledge;
    return this.#ofClues
      ? knowledge.unknownAround[member] !== 0
      : knowledge.status[member] === Status.unknown;
  }
}
