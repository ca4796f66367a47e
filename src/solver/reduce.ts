// From a position to all that its single clues prove. Most of its numbers only mark obvious mines,
// so a bitboard deals with those, and only the few that are left become clues.

import { area, type Grid } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { Bitboard, sizeOfSet, WORD_BITS } from './bitboard.ts';
import { Knowledge, Status, type PaddedCell } from './knowledge.ts';
import { settleSingles } from './local-rules.ts';
import { firstBit } from './mask.ts';

interface Workspace {
  readonly board: Bitboard;
  readonly knowledge: Knowledge;
  /** Over `knowledge.status`. */
  readonly statuses: DataView;
}

export interface Reduced {
  readonly board: Bitboard;
  readonly knowledge: Knowledge;
  /** The same as `knowledge.clues()`. */
  readonly clues: readonly PaddedCell[];
}

/** In cells. The memory for a larger board is not worth holding on to. */
const LARGEST_KEPT = 1 << 16;

/** Only memory is kept, since allocating it would add a quarter to the time of an Expert position. */
let kept: Workspace | undefined;

/**
 * The result lasts only until the next call.
 *
 * @throws Contradiction if single clues conflict.
 */
export function reduce(position: Position): Reduced {
  const workspace = workspaceFor(position);
  const { board, knowledge } = workspace;
  board.read(position.tiles);
  knowledge.forgetClues();
  knowledge.unknownCells = sizeOfSet(board.unknown);
  knowledge.minesLeft = position.mines - sizeOfSet(board.mines);
  writeStatuses(workspace);
  const numbers = addUnfinishedNumbers(board, knowledge);
  settleSingles(knowledge);
  const isSame = knowledge.cleared.length === 0;
  const clues = isSame ? numbers : numbers.filter((padded) => knowledge.unknownAround[padded]);
  return { board, knowledge, clues };
}

function workspaceFor({ width, height }: Grid): Workspace {
  if (kept?.board.grid.width === width && kept.board.grid.height === height) return kept;
  const size = { width, height, mines: 0 };
  const knowledge = new Knowledge(size);
  const { buffer, byteOffset, length } = knowledge.status;
  const statuses = new DataView(buffer, byteOffset, length);
  const workspace = { board: new Bitboard(size), knowledge, statuses };
  if (area(size) <= LARGEST_KEPT) kept = workspace;
  return workspace;
}

/** The statuses of four cells, by four bits for the mines among them and four for the unknown. */
const FOUR_STATUSES = new Int32Array(256).map((_, bits) => {
  let four = 0;
  for (let cell = 0; cell < 4; cell++) {
    const covered = (bits >> cell) & 1 ? Status.unknown : Status.mine;
    four |= ((bits >> cell) & 0x11 ? covered : Status.open) << (8 * cell);
  }
  return four;
});

function writeStatuses({ board, knowledge, statuses }: Workspace): void {
  const { width, height } = board.grid;
  for (let row = 0; row < height; row++) {
    const start = knowledge.rowStart(row);
    for (let x = 0, word = board.rowStart(row); x < width; x += WORD_BITS, word++) {
      const unknown = board.unknown[word]!;
      const mines = board.mines[word]!;
      for (let bit = 0, end = Math.min(width - x, WORD_BITS); bit < end; bit += 4) {
        const bits = (((mines >> bit) & 15) << 4) | ((unknown >> bit) & 15);
        statuses.setInt32(start + x + bit, FOUR_STATUSES[bits]!, true);
      }
    }
    // The last four may have run into the margin.
    statuses.setInt32(start + width, Status.outside);
  }
}

function addUnfinishedNumbers(board: Bitboard, knowledge: Knowledge): PaddedCell[] {
  const { unfinished, tiles } = board;
  const { width, height } = board.grid;
  const numbers: PaddedCell[] = [];
  for (let row = 0; row < height; row++) {
    for (let x = 0, word = board.rowStart(row); x < width; x += WORD_BITS, word++) {
      for (let rest = unfinished[word]!; rest; rest &= rest - 1) {
        const column = x + firstBit(rest);
        const padded = knowledge.rowStart(row) + column;
        knowledge.open(padded, tiles[row * width + column]!);
        knowledge.changed.add(padded);
        numbers.push(padded);
      }
    }
  }
  return numbers;
}
