import { randomBytes } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import { formatBoardSize, parseBoardSize } from '../core/board-size.ts';
import { DEALS, possibleDeal, type Deal } from '../core/deal.ts';
import { GRADES, type Grade } from '../core/grade.ts';
import { area, cellAt, describeCell, parsePoint } from '../core/grid.ts';
import { printable } from '../core/input-error.ts';
import { layoutFromCells } from '../core/layout.ts';
import { makeLink } from '../formats/link.ts';
import { dealLayout } from '../library/layout.ts';
import { print, showProgress } from './output.ts';

interface GenerateOptions {
  readonly board: string;
  readonly deal: Deal;
  readonly grade?: Grade;
  readonly start?: string;
  readonly seed?: string;
  readonly count: number;
  readonly json?: boolean;
}

export function generateCommand(): Command {
  return new Command('generate')
    .description('deal boards, including ones that never need a guess')
    .requiredOption('--board <size>', 'width, height and mines, such as 30x16x99')
    .addOption(new Option('--deal <deal>', 'how to deal').choices(DEALS).default('opening'))
    .addOption(new Option('--grade <grade>', 'what a no-guess board must need').choices(GRADES))
    .option('--start <x,y>', 'the first cell to open, from 0 (default: the centre)')
    .option('--seed <text>', 'the same seed gives the same boards (default: a random one)')
    .option('--count <number>', 'how many boards', parseCount, 1)
    .option('--json', 'print a line of JSON for each board')
    .action(generate);
}

function parseCount(text: string): number {
  const count = Number(text);
  if (/^\d+$/.test(text) && count >= 1 && Number.isSafeInteger(count)) return count;
  throw new InvalidArgumentError('A count is a whole number from 1.');
}

async function generate(options: GenerateOptions): Promise<void> {
  const { deal, grade, count, json, seed: firstSeed = randomBytes(8).toString('hex') } = options;
  const size = parseBoardSize(options.board);
  const start = options.start === undefined ? undefined : parsePoint(options.start);
  if (deal === 'opening' && possibleDeal(size, deal) === 'safe') {
    console.error('Too few cells are free for an opening, so only the start is kept safe.');
  }
  for (let number = 1; number <= count; number++) {
    // Each board has a seed of its own, with which it can be dealt again alone.
    const seed = number === 1 ? firstSeed : `${firstSeed}/${number}`;
    showProgress(`Dealing board ${number} of ${count}…`);
    let board;
    try {
      board = dealLayout(size, { deal, grade, start, seed });
    } finally {
      showProgress('');
    }
    await print(json ? JSON.stringify({ ...board, seed }) : asText(board, seed));
  }
}

function asText(board: ReturnType<typeof dealLayout>, seed: string): string {
  const start = cellAt(board, board.start);
  const mines = board.mineCells.map((point) => cellAt(board, point));
  const layout = layoutFromCells(board, mines);
  const symbols = Array.from({ length: area(board) }, (_, cell) => {
    const symbol = cell === start ? 'S' : layout.isMine[cell] ? '*' : '.';
    return (cell + 1) % board.width === 0 ? `${symbol}\n` : symbol;
  });
  const facts = [
    formatBoardSize(board),
    `start (S) at ${describeCell(board, start)}`,
    ...(board.grade ? [`no-guess, grade ${board.grade}`] : []),
    `seed ${printable(seed)}`,
  ];
  return `${facts.join('; ')}\n${symbols.join('')}${makeLink({ kind: 'board', layout, start })}\n`;
}
