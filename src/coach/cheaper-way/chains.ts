import type { Lists } from './lists.ts';

/** Nodes that a search has not joined in this many steps count as apart, which bounds its work. */
const REACH = 200;
/** A chord is linked to at most its eight neighbours, and to what is open already. */
const MOST_LINKS = 9;

/** The nodes of a graph that are present, and how they hang together as nodes come and go. */
export class Chains {
  /** For each node, how many of its neighbours are present. */
  readonly degrees: Int32Array;
  readonly #links: Lists;
  /** Laid out like the links: each node's present neighbours, and the links that lead from them. */
  readonly #present: Int32Array;
  readonly #arrivals: Int32Array;
  /** For each link from a present node, its place in those two. */
  readonly #places: Int32Array;

  // What `countAround` works in.
  readonly #queue = new Int32Array(2 * REACH + MOST_LINKS);
  /** For each node, the last search that reached it, and from which neighbour. */
  readonly #reachedIn: Int32Array;
  readonly #reachedFrom: Uint8Array;
  /** For each neighbour, the one that stands for its chain. */
  readonly #leaders = new Uint8Array(MOST_LINKS);
  /** For each leader, how many nodes of its chain wait in the queue. */
  readonly #waiting = new Int32Array(MOST_LINKS);
  #searches = 0;

  constructor(links: Lists) {
    const nodes = links.starts.length - 1;
    this.degrees = new Int32Array(nodes);
    this.#links = links;
    this.#present = new Int32Array(links.items.length);
    this.#arrivals = new Int32Array(links.items.length);
    this.#places = new Int32Array(links.items.length);
    this.#reachedIn = new Int32Array(nodes);
    this.#reachedFrom = new Uint8Array(nodes);
  }

  add(node: number): void {
    const { starts, items } = this.#links;
    for (let link = starts[node]!, end = starts[node + 1]!; link < end; link++) {
      const near = items[link]!;
      this.#put(starts[near]! + this.degrees[near]!++, node, link);
    }
  }

  remove(node: number): void {
    const { starts, items } = this.#links;
    for (let link = starts[node]!, end = starts[node + 1]!; link < end; link++) {
      const near = items[link]!;
      const last = starts[near]! + --this.degrees[near]!;
      this.#put(this.#places[link]!, this.#present[last]!, this.#arrivals[last]!);
    }
  }

  /**
   * How many separate chains touch a chord, leaving the chord itself out. It searches from all the
   * neighbours at once, and stops when only one chain still grows, so a long one is seldom walked.
   */
  countAround(chord: number): number {
    const { degrees } = this;
    const sources = degrees[chord]!;
    if (sources < 2) return sources;
    const { starts } = this.#links;
    const present = this.#present;
    const queue = this.#queue;
    const reachedIn = this.#reachedIn;
    const reachedFrom = this.#reachedFrom;
    const leaders = this.#leaders;
    const waiting = this.#waiting;
    const search = ++this.#searches;

    for (let source = 0; source < sources; source++) {
      const node = present[starts[chord]! + source]!;
      queue[source] = node;
      reachedIn[node] = search;
      reachedFrom[node] = leaders[source] = source;
      waiting[source] = 1;
    }
    let chains = sources;
    let growing = sources;
    for (let head = 0, tail = sources; growing > 1 && head < tail && tail < REACH; head++) {
      const node = queue[head]!;
      // A vast opening is not searched from. The other chains can still run into it.
      if (degrees[node]! > REACH) continue;
      const leader = leaders[reachedFrom[node]!]!;
      for (let at = starts[node]!, end = at + degrees[node]!; at < end; at++) {
        const near = present[at]!;
        if (near === chord) continue;
        if (reachedIn[near] !== search) {
          queue[tail++] = near;
          reachedIn[near] = search;
          reachedFrom[near] = leader;
          waiting[leader]!++;
        } else if (leaders[reachedFrom[near]!] !== leader) {
          if (--chains === 1) return 1;
          growing--;
          this.#merge(leaders[reachedFrom[near]!]!, leader, sources);
        }
      }
      if (--waiting[leader]! === 0) growing--;
    }
    return chains;
  }

  #merge(leader: number, into: number, sources: number): void {
    this.#waiting[into]! += this.#waiting[leader]!;
    for (let source = 0; source < sources; source++) {
      if (this.#leaders[source] === leader) this.#leaders[source] = into;
    }
  }

  #put(place: number, node: number, link: number): void {
    this.#present[place] = node;
    this.#arrivals[place] = link;
    this.#places[link] = place;
  }
}
