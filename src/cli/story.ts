// A review as text for a terminal.

import { formatBoardSize, levelName } from '../core/board-size.ts';
import { GRADES } from '../core/grade.ts';
import { area, cellAt, describeCell, pointOf, type Cell, type Grid } from '../core/grid.ts';
import { printable } from '../core/input-error.ts';
import { isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import type { GameRecord } from '../core/record.ts';
import { counted } from '../core/words.ts';
import type { NameCell } from '../explain/wording.ts';
import type { Totals } from '../review/digest.ts';
import { explainHesitation, explainOutcome, REASONING_NAMES } from '../review/explain-game.ts';
import { explainMove } from '../review/explain-move.ts';
import { explainOpinion, explainRematch, type Opinion } from '../review/opinion.ts';
import { positionBefore, type GameReview, type ReviewedMove } from '../review/review.ts';
import { rematch } from '../review/second-opinion.ts';
import { drawGrid } from './draw.ts';

const MOST_MOVES_TOLD = 3;
/** Of a larger board, only this much around the move is drawn. */
const LARGEST_DRAWING: Grid = { width: 30, height: 24 };

type Mark = readonly [symbol: string, meaning: string];
const WRONG_FLAG: Mark = ['!', 'a wrong flag'];

export function tellGame(file: string, record: GameRecord, review: GameReview): string {
  const { size } = record.header;
  const { outcome, moves, hesitations } = review;
  const nameCell: NameCell = (cell) => describeCell(size, cell);
  const board = levelName(size) ?? formatBoardSize(size);
  const mistakes = moves.filter(({ mistake }) => mistake).length;
  const counts = `${counted(moves.length, 'move')}, ${mistakes > 0 ? counted(mistakes, 'mistake') : 'no mistakes'}`;
  const deciding = decidingMove(review);
  const told = movesToTell(review).map(
    (move) => `  ${timeAndPlace(move, nameCell)}: ${explainMove(move, nameCell).text}`,
  );
  const bot = outcome === 'lost' ? rematch(record) : undefined;
  const story = [
    `${printable(file)}: ${board}, ${outcome} after ${seconds(record.log.at(-1)?.timeMs ?? 0)}, ${counts}`,
    explainOutcome(review, nameCell),
    ...(bot ? [explainRematch(bot)] : []),
    ...told,
    ...hesitations.slice(0, 1).map((pause) => {
      return `  ${timeAndPlace(pause.move, nameCell)}: ${explainHesitation(pause, nameCell)}`;
    }),
  ].join('\n');
  return deciding ? `${story}\n\n${drawMove(record, deciding, nameCell)}` : story;
}

/** A line for each guess that a second opinion has something to say of. */
export function tellOpinions(
  record: GameRecord,
  opinions: ReadonlyMap<ReviewedMove, Opinion>,
): string[] {
  const nameCell: NameCell = (cell) => describeCell(record.header.size, cell);
  return [...opinions].flatMap(([move, opinion]) => {
    const text = explainOpinion(opinion, positionBefore(record, move.index), nameCell);
    return text ? `  ${timeAndPlace(move, nameCell)}: ${text}` : [];
  });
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

function timeAndPlace({ timeMs, cell, undone }: ReviewedMove, nameCell: NameCell): string {
  return `At ${seconds(timeMs)}, ${nameCell(cell)}${undone ? ' (undone)' : ''}`;
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

function drawMove(record: GameRecord, move: ReviewedMove, nameCell: NameCell): string {
  const position = positionBefore(record, move.index);
  const { safe, better, wrongFlags } = explainMove(move, nameCell);
  // Where a cell has two marks, the later one shows.
  const marks = new Map<Cell, Mark>();
  if (safe !== undefined) marks.set(safe, ['o', 'safe']);
  if (better !== undefined) marks.set(better, ['+', 'safer']);
  for (const flag of wrongFlags) marks.set(flag, WRONG_FLAG);
  const chorded = `the chorded ${tileAt(position, move.cell)}`;
  marks.set(move.cell, ['X', move.kind === 'chord' ? chorded : 'the move']);

  const legend = [...new Set(marks.values())].reverse().map((mark) => mark.join(' is '));
  const symbolAt = (cell: Cell): string => marks.get(cell)?.[0] ?? symbolOf(tileAt(position, cell));
  return [
    `The board at ${seconds(move.timeMs)}: ${legend.join(', ')}, F is a flag, # is covered.`,
    drawAround(position, move.cell, symbolAt),
  ].join('\n');
}

function symbolOf(tile: Tile): string {
  if (isOpen(tile)) return tile === 0 ? '.' : String(tile);
  return tile === Tile.flag ? 'F' : '#';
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
  const rows: [name: string, value: number | string][] = [
    ['Games', games],
    ['Won', wins],
    ['Lost to bad luck', losses['bad-luck']],
    ['Lost to a mistake', losses.mistake],
  ];
  if (losses.unknown > 0) rows.push(['Lost, too tangled to judge', losses.unknown]);
  rows.push(
    ['Mines hit', minesHit],
    ['Mines expected from the risks taken', minesExpected.toFixed(1)],
    ['Mistakes', mistakes],
  );
  for (const grade of GRADES)
    rows.push([`Safe cells missed, by ${REASONING_NAMES[grade]}`, missed[grade]]);
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows
    .map(([name, value]) => `${name.padEnd(width)}${String(value).padStart(8)}`)
    .join('\n');
}
