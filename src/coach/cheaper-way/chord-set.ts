import { Chains } from './chains.ts';
import type { ChordGraph } from './chord-graph.ts';
import { listAt } from './lists.ts';

/** A choice of chords, which knows what each one costs given all the others. It starts empty. */
export class ChordSet {
  /** 1 for each chord in the set. */
  readonly chosen: Uint8Array;
  readonly #graph: ChordGraph;
  readonly #chains: Chains;
  /** For each chord, its cost were it a chain of its own: two clicks, and the tolls it alone pays. */
  readonly #costsAlone: Int8Array;
  /** By cell, how many chosen chords touch it. */
  readonly #touches: Uint8Array;
  /** By cell, the exclusive or of those chords, which names the chord when there is only one. */
  readonly #soleToucher: Int32Array;

  constructor(graph: ChordGraph) {
    const { cells, links, tolls, touched } = graph;
    this.chosen = new Uint8Array(cells.length);
    this.#graph = graph;
    this.#chains = new Chains(links);
    this.#costsAlone = new Int8Array(cells.length).map((_, chord) =>
      listAt(touched, chord).reduce((cost, cell) => cost + tolls[cell]!, 2),
    );
    this.#touches = new Uint8Array(tolls.length);
    this.#soleToucher = new Int32Array(tolls.length);
    for (let node = cells.length; node < links.starts.length - 1; node++) this.#chains.add(node);
  }

  /** The clicks with this chord, less the clicks without it. Each chain that it joins saves one. */
  costOf(chord: number): number {
    return this.#costsAlone[chord]! - this.#chains.countAround(chord);
  }

  /** Mostly settled without counting the chains, which is the slow part. */
  costsAtMost(chord: number, limit: number): boolean {
    const chainsNeeded = this.#costsAlone[chord]! - limit;
    if (chainsNeeded > this.#chains.degrees[chord]!) return false;
    return chainsNeeded <= 1 || chainsNeeded <= this.#chains.countAround(chord);
  }

  toggle(chord: number): void {
    const { tolls, touched, touchers } = this.#graph;
    const costs = this.#costsAlone;
    const adding = (this.chosen[chord]! ^= 1) === 1;
    if (adding) this.#chains.add(chord);
    else this.#chains.remove(chord);

    const ownCost = costs[chord]!;
    for (let at = touched.starts[chord]!, end = touched.starts[chord + 1]!; at < end; at++) {
      const cell = touched.items[at]!;
      const change = adding ? -tolls[cell]! : tolls[cell]!;
      const others = adding ? this.#touches[cell]!++ : --this.#touches[cell]!;
      if (others === 0) {
        for (let by = touchers.starts[cell]!, last = touchers.starts[cell + 1]!; by < last; by++) {
          costs[touchers.items[by]!]! += change;
        }
      } else if (others === 1) {
        costs[this.#soleToucher[cell]! ^ (adding ? 0 : chord)]! += change;
      }
      this.#soleToucher[cell]! ^= chord;
    }
    costs[chord] = ownCost;
  }
}
