import { Command, Option } from 'commander';
import { formatBoardSize, parseBoardSize } from '../core/board-size.ts';
import type { Deal } from '../core/deal.ts';
import { GRADES, type Grade } from '../core/grade.ts';
import { area, cellAt, describeCell, parsePoint } from '../core/grid.ts';
import { printable } from '../core/input-error.ts';
import { layoutFromCells } from '../core/layout.ts';
import { nthSeed } from '../core/random.ts';
import { makeLink } from '../formats/link.ts';
import { dealLayout } from '../library/layout.ts';
import { boardOption, dealOption, randomSeed, warnIfNoOpening, wholeNumber } from './options.ts';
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
    .addOption(boardOption())
    .addOption(dealOption())
    .addOption(new Option('--grade <grade>', 'what a no-guess board must need').choices(GRADES))
    .option('--start <x,y>', 'the first cell to open, from 0 (default: the centre)')
    .option('--seed <text>', 'the same seed gives the same boards (default: a random one)')
    .option('--count <number>', 'how many boards', wholeNumber(1), 1)
    .option('--json', 'print a line of JSON for each board')
    .action(generate);
}

async function generate(options: GenerateOptions): Promise<void> {
  const { deal, grade, count, json, seed: firstSeed = randomSeed() } = options;
  const size = parseBoardSize(options.board);
  const start = options.start === undefined ? undefined : parsePoint(options.start);
  for (let number = 1; number <= count; number++) {
    const seed = nthSeed(firstSeed, number - 1);
    showProgress(`Dealing board ${number} of ${count}…`);
    let board;
    try {
      board = dealLayout(size, { deal, grade, start, seed });
    } finally {
      showProgress('');
    }
    if (number === 1) warnIfNoOpening(size, deal, board.start);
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
