// Uses each released name with its released type. It is compiled, and never run.

import { analyze, bestMove, dealLayout, parsePosition } from 'surefoot';
import { Game, GameFile, InputError, Tile } from 'surefoot';
import type { Analysis, BoardSize, DealOptions, Effort, FileSummary, GameOptions } from 'surefoot';
import type { Grade, Layout, MoveOptions, Point, Position, Review } from 'surefoot';

const cell: Point = [0, 0];
const size: BoardSize = { width: 3, height: 1, mines: 1 };
const layout: Layout = { ...size, mineCells: [cell] };
const tiles: Tile[] = [1, Tile.hidden, Tile.givenMine];
const positions: Position[] = [
  { ...size, tiles },
  { ...size, tiles: new Uint8Array(3) },
  parsePosition('text'),
  parsePosition(new Uint8Array()),
];

for (const deal of ['safe', 'opening', 'no-guess'] as const) {
  for (const grade of ['basic', 'pairs', 'chains', 'counting'] satisfies Grade[]) {
    const options: DealOptions = { seed: 'tea', start: cell, deal, grade };
    dealLayout(size, options) satisfies Layout & { start: Point; grade?: Grade };
  }
}
dealLayout('9x9x10', { seed: 'tea' });

for (const position of positions) {
  position.tiles satisfies ArrayLike<number>;
  analyze(position) satisfies { probabilities: (number | null)[]; exact: boolean };
  bestMove(position) satisfies Point;
  for (const effort of ['fast', 'default', 'deep'] satisfies Effort[]) {
    const options: MoveOptions = { effort };
    const analysis: Analysis = analyze(position, options);
    analysis satisfies { best?: Point | null; winProbability?: number };
    bestMove(position, options) satisfies readonly [number, number];
  }
}

const rules: GameOptions[] = [{}, { winRule: 'open' }, { winRule: 'flags', questionMarks: true }];
for (const game of [new Game(layout), ...rules.map((options) => new Game(layout, options))]) {
  [game.open(cell), game.mark(cell), game.chord(cell)] satisfies Point[][];
  game satisfies { position: Position; minesLeft: number; outcome: 'unfinished' | 'won' | 'lost' };
  // @ts-expect-error A cell is a pair.
  game.open(3);
}

for (const file of [
  GameFile.read('text'),
  GameFile.read(new Uint8Array(), 'game.evf'),
  GameFile.of(layout),
  GameFile.of({ ...size, tiles }),
]) {
  file satisfies { layout: Layout | undefined; position: Position | undefined };

  const summary: FileSummary = file.summary;
  summary satisfies BoardSize & { format: string; kind: 'recording' | 'layout' | 'position' };
  summary.mineCells satisfies readonly Point[] | undefined;
  [summary.id, summary.player, summary.date, summary.origin, summary.outcome] satisfies (
    string | undefined
  )[];
  [
    [summary.timeMs, summary.bbbv, summary.solvedBbbv, summary.bbbvPerSecond, summary.zini],
    [summary.openings, summary.islands, summary.clicks, summary.effectiveClicks],
    [summary.leftClicks, summary.rightClicks, summary.chordClicks],
    [summary.ioe, summary.correctness, summary.throughput, summary.rqp, summary.stnb],
  ] satisfies (number | undefined)[][];

  const review: Review = file.review();
  review satisfies { outcome: string; sentence: string };
  for (const move of review.moves) {
    move satisfies { timeMs: number; kind: 'open' | 'chord'; cell: Point; verdict: string };
    move satisfies { risk: number | null; mistake: boolean; unavoidable: boolean; undone: boolean };
    move.better satisfies { cell: Point; risk: number; reasoning?: Grade } | undefined;
  }

  for (const format of ['surefoot', 'rawvf', 'evf', 'mbf', 'mine', 'pttacg'] as const) {
    file.write(format) satisfies { bytes: Uint8Array; losses: readonly string[] };
  }
}

new InputError('cell', 'place', 'message') satisfies Error & { code: string; place: string };
