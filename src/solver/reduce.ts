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
  board.findObviousMines();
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

/** Writes four at a time. Past the end of a row, that writes `outside`, or what the next replaces. */
function writeStatuses({ board, knowledge, statuses }: Workspace): void {
  const { width, height } = board.grid;
  for (let row = 0; row < height; row++) {
    for (let x = 0, word = board.rowStart(row); x < width; x += WORD_BITS, word++) {
      const open = board.open[word]!;
      const unknown = board.unknown[word]!;
      const mines = board.mines[word]!;
      const first = knowledge.rowStart(row) + x;
      for (let bit = 0, end = Math.min(width - x, WORD_BITS); bit < end; bit += 4) {
        const four =
          Math.imul(asBytes(open >> bit), Status.open) |
          Math.imul(asBytes(unknown >> bit), Status.unknown) |
          Math.imul(asBytes(mines >> bit), Status.mine);
        statuses.setInt32(first + bit, four, true);
      }
    }
  }
}

/** Gives each of the lowest four bits a byte of its own. */
const asBytes = (bits: number): number => Math.imul(bits & 15, 0x20_4081) & 0x0101_0101;

/** Adds the numbers that touch an unknown cell, or that the mines around them do not satisfy. */
function addUnfinishedNumbers(board: Bitboard, knowledge: Knowledge): PaddedCell[] {
  const { open, mines, unknown, tiles } = board;
  const { width, height } = board.grid;
  const numbers: PaddedCell[] = [];
  for (let row = 0; row < height; row++) {
    for (let x = 0, word = board.rowStart(row); x < width; x += WORD_BITS, word++) {
      const finished = board.numbersCounting(mines, word) & ~board.touching(unknown, word);
      for (let rest = open[word]! & ~finished; rest; rest &= rest - 1) {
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
