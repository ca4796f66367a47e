import { sizeOf } from '../../core/board-size.ts';
import { area, type Cell } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import type { Move } from '../../core/move.ts';
import { Tile, type Position } from '../../core/position.ts';
import type { WinRule } from '../../core/record.ts';
import { surveyLayout } from '../../core/survey.ts';
import { greedyChords } from '../../core/zini.ts';
import { buildChordGraph } from './chord-graph.ts';
import { searchChords } from './search.ts';
import { Walkthrough } from './walkthrough.ts';

export interface CheaperWayOptions {
  /** A position of this layout that is not lost, wrong flags and all. By default all is covered. */
  readonly position?: Position;
  /** Under `flags`, flagging every mine may be the shorter way. The default is `open`. */
  readonly winRule?: WinRule;
  /** A safe cell that has to be opened before any other. By default the search chooses. */
  readonly start?: Cell;
}

/**
 * A short list of moves that wins, found with knowledge of the mines. With no options it is never
 * longer than greedy ZiNi. It takes about a second, and always gives the same answer.
 */
export function findCheaperWay(layout: Layout, options: CheaperWayOptions = {}): Required<Move>[] {
  const { position = allCovered(layout), winRule = 'open', start } = options;
  const begin = (): Walkthrough => new Walkthrough(layout, position, winRule, start);

  const walkthrough = begin();
  const graph = buildChordGraph(layout, walkthrough.position);
  const greedy = greedyChords(surveyLayout(layout));
  const isGreedy = new Set(greedy);
  const first = Uint8Array.from(graph.cells, (cell) => Number(isGreedy.has(cell)));
  const chosen = searchChords(graph, first);
  const ways = [
    walkthrough.winByChords(graph.cells.filter((_, chord) => chosen[chord])),
    // On a vast board the search only estimates its chains, so it could lose to where it set out.
    begin().winByChords(greedy),
    ...(winRule === 'flags' ? [begin().winByFlags()] : []),
  ];
  return ways.reduce((shortest, way) => (way.length < shortest.length ? way : shortest));
}

function allCovered(layout: Layout): Position {
  return { ...sizeOf(layout), tiles: new Uint8Array(area(layout)).fill(Tile.hidden) };
}
