// A review as text for a terminal.

import { formatBoardSize, levelName } from '../core/board-size.ts';
import { GRADES } from '../core/grade.ts';
import { area, cellAt, cellName, pointOf, type Cell, type Grid } from '../core/grid.ts';
import { printable } from '../core/input-error.ts';
import { isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import type { GameRecord } from '../core/record.ts';
import type { Caption } from '../explain/caption.ts';
import { captionInEnglish } from '../explain/in-english.ts';
import { inEnglish } from '../messages/english.ts';
import { message, type Message, type MessageId } from '../messages/message.ts';
import { THEME } from '../patterns/themes.ts';
import type { Totals } from '../review/digest.ts';
import { explainHesitation, explainOutcome } from '../review/explain-game.ts';
import { explainMove } from '../review/explain-move.ts';
import { explainOpinion, explainRematch, type Opinion } from '../review/opinion.ts';
import { positionBefore, type GameReview, type ReviewedMove } from '../review/review.ts';
import { rematch } from '../review/second-opinion.ts';
import { drawGrid } from './draw.ts';

const MOST_MOVES_TOLD = 3;
const MOST_THEMES_TOLD = 5;
/** Of a larger board, only this much around the move is drawn. */
const LARGEST_DRAWING: Grid = { width: 30, height: 24 };

type Mark = readonly [symbol: string, meaning: MessageId];

const MARKS = {
  safe: ['o', 'story.legend.safe'],
  safer: ['+', 'story.legend.safer'],
  wrong: ['!', 'story.legend.wrong'],
  open: ['X', 'story.legend.move'],
  chord: ['X', 'story.legend.chord'],
  flag: ['F', 'story.legend.flag'],
  covered: ['#', 'story.legend.covered'],
} satisfies Record<string, Mark>;

/** @param withRematch Whether to play a lost board again, which takes far longer than its review. */
export function tellGame(
  file: string,
  record: GameRecord,
  review: GameReview,
  withRematch: boolean,
): string {
  const { size } = record.header;
  const { outcome, moves, hesitations } = review;
  const heading = message('story.heading', {
    file: printable(file),
    board: levelName(size) ?? formatBoardSize(size),
    outcome,
    seconds: (record.log.at(-1)?.timeMs ?? 0) / 1000,
    moves: moves.length,
    mistakes: moves.filter(({ mistake }) => mistake).length,
  });
  const bot = withRematch && outcome === 'lost' ? rematch(record) : undefined;
  return [
    inEnglish(heading),
    captionInEnglish(explainOutcome(review), size),
    ...(outcome === 'lost' ? tellTheme(moves.at(-1)!) : []),
    ...(bot ? [inEnglish(explainRematch(bot))] : []),
    ...movesToTell(review).map((move) => tellMove(size, move, remarksOn(move))),
    ...hesitations
      .slice(0, 1)
      .map((pause) => tellMove(size, pause.move, [explainHesitation(pause)])),
  ].join('\n');
}

export function drawDecidingMove(record: GameRecord, review: GameReview): string | undefined {
  const deciding = decidingMove(review);
  return deciding && drawMove(record, deciding);
}

/** A line for each guess that a second opinion has something to say of. */
export function tellOpinions(
  record: GameRecord,
  opinions: ReadonlyMap<ReviewedMove, Opinion>,
): string[] {
  return [...opinions].flatMap(([move, opinion]) => {
    const remarks = explainOpinion(opinion);
    return remarks.length > 0 ? tellMove(record.header.size, move, remarks) : [];
  });
}

function tellTheme({ missed }: ReviewedMove): string[] {
  const theme = missed?.theme;
  if (!theme) return [];
  return [inEnglish(message('story.theme', { theme, name: message(THEME[theme].name) }))];
}

function remarksOn(move: ReviewedMove): Caption[] {
  const theme = move.missed?.theme;
  if (!theme) return [explainMove(move)];
  const named = message('story.missed', { name: message(THEME[theme].name) });
  return [explainMove(move), { message: named, marks: {} }];
}

/** The move that lost, or else the riskiest. */
function decidingMove({ outcome, moves }: GameReview): ReviewedMove | undefined {
  return outcome === 'lost' ? moves.at(-1) : riskiestFirst(moves)[0];
}

/** The losing move is left out, since the outcome tells of it. */
function movesToTell({ outcome, moves }: GameReview): ReviewedMove[] {
  return riskiestFirst(outcome === 'lost' ? moves.slice(0, -1) : moves)
    .slice(0, MOST_MOVES_TOLD)
    .sort((a, b) => a.index - b.index);
}

function riskiestFirst(moves: readonly ReviewedMove[]): ReviewedMove[] {
  return moves.filter(({ risk }) => risk).sort((a, b) => b.risk! - a.risk!);
}

function tellMove(grid: Grid, move: ReviewedMove, remarks: readonly Caption[]): string {
  const line = message(move.undone ? 'story.undoneMove' : 'story.move', {
    seconds: move.timeMs / 1000,
    cell: cellName(grid, move.cell),
    remark: remarks.map((remark) => captionInEnglish(remark, grid)).join(' '),
  });
  return `  ${inEnglish(line)}`;
}

function drawMove(record: GameRecord, move: ReviewedMove): string {
  const position = positionBefore(record, move.index);
  const remark = explainMove(move);
  // Where a cell has two marks, the later one shows.
  const marks = new Map<Cell, Mark>();
  for (const role of ['safe', 'safer', 'wrong'] as const) {
    for (const cell of remark.marks[role] ?? []) marks.set(cell, MARKS[role]);
  }
  marks.set(move.cell, MARKS[move.kind]);

  const value = tileAt(position, move.cell);
  const legend = [MARKS.covered, MARKS.flag, ...new Set(marks.values())]
    .reverse()
    .map(([symbol, meaning]) => inEnglish(message(meaning, { symbol, value })))
    .join(', ');
  const symbolAt = (cell: Cell): string => marks.get(cell)?.[0] ?? symbolOf(tileAt(position, cell));
  return [
    inEnglish(message('story.board', { seconds: move.timeMs / 1000, legend })),
    drawAround(position, move.cell, symbolAt),
  ].join('\n');
}

function symbolOf(tile: Tile): string {
  if (isOpen(tile)) return tile === 0 ? '.' : String(tile);
  return MARKS[tile === Tile.flag ? 'flag' : 'covered'][0];
}

function drawAround(position: Position, centre: Cell, symbolAt: (cell: Cell) => string): string {
  const width = Math.min(position.width, LARGEST_DRAWING.width);
  const height = Math.min(position.height, LARGEST_DRAWING.height);
  const [x, y] = pointOf(position, centre);
  const left = Math.min(Math.max(x - (width >> 1), 0), position.width - width);
  const top = Math.min(Math.max(y - (height >> 1), 0), position.height - height);
  const part = { width, height };
  const cells = Array.from({ length: area(part) }, (_, cell) => {
    const [across, down] = pointOf(part, cell);
    return symbolAt(cellAt(position, [left + across, top + down]));
  });
  return drawGrid(part, cells, [left, top]);
}

export function tellTotals(totals: Totals): string {
  const { games, wins, losses, mistakes, minesHit, minesExpected, missed } = totals;
  const rows: [name: Message, value: number | string][] = [
    [message('story.total.games'), games],
    [message('story.total.wins'), wins],
    [message('story.total.badLuck'), losses['bad-luck']],
    [message('story.total.mistake'), losses.mistake],
  ];
  if (losses.unknown > 0) rows.push([message('story.total.unknown'), losses.unknown]);
  rows.push(
    [message('story.total.minesHit'), minesHit],
    [message('story.total.minesExpected'), minesExpected.toFixed(1)],
    [message('story.total.mistakes'), mistakes],
  );
  for (const reasoning of GRADES)
    rows.push([message('story.total.missed', { reasoning }), missed[reasoning]]);
  for (const { theme, count } of totals.missedThemes.slice(0, MOST_THEMES_TOLD))
    rows.push([message('story.total.theme', { name: message(THEME[theme].name) }), count]);
  const width = Math.max(...rows.map(([name]) => inEnglish(name).length));
  return rows
    .map(([name, value]) => `${inEnglish(name).padEnd(width)}${String(value).padStart(8)}`)
    .join('\n');
}
