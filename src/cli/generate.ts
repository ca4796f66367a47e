import { Command, Option } from 'commander';
import { isBbbvRange, type BbbvRange } from '../core/bbbv-range.ts';
import { formatBoardSize, parseBoardSize } from '../core/board-size.ts';
import type { Deal } from '../core/deal.ts';
import { GRADES, type Grade } from '../core/grade.ts';
import { area, cellAt, cellName, parsePoint } from '../core/grid.ts';
import { printable } from '../core/input-error.ts';
import { layoutFromCells } from '../core/layout.ts';
import { nthSeed } from '../core/random.ts';
import { makeLink } from '../formats/link.ts';
import { dealLayout, type DealtLayout } from '../library/layout.ts';
import { inEnglish } from '../messages/english.ts';
import { message } from '../messages/message.ts';
import { help } from './help.ts';
import {
  boardOption,
  dealOption,
  invalidValue,
  randomSeed,
  warnIfNoOpening,
  wholeNumber,
} from './options.ts';
import { print, showProgress } from './output.ts';

interface GenerateOptions {
  readonly board: string;
  readonly deal: Deal;
  readonly grade?: Grade;
  readonly bbbv?: BbbvRange;
  readonly start?: string;
  readonly seed?: string;
  readonly count: number;
  readonly json?: boolean;
}

export function generateCommand(): Command {
  return new Command('generate')
    .description(help('help.generate'))
    .addOption(boardOption())
    .addOption(dealOption())
    .addOption(new Option('--grade <grade>', help('help.generate.grade')).choices(GRADES))
    .option('--bbbv <least-most>', help('help.generate.bbbv'), parseRange)
    .option('--start <x,y>', help('help.generate.start'))
    .option('--seed <text>', help('help.generate.seed'))
    .option('--count <number>', help('help.generate.count'), wholeNumber(1), 1)
    .option('--json', help('help.generate.json'))
    .action(generate);
}

/** One number is a range too. */
function parseRange(text: string): BbbvRange {
  const [, least, most = least] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const range = [Number(least), Number(most)];
  if (isBbbvRange(range)) return range;
  throw invalidValue(message('flag.range'));
}

async function generate(options: GenerateOptions): Promise<void> {
  const { deal, grade, count, json, seed: firstSeed = randomSeed() } = options;
  const size = parseBoardSize(options.board);
  const start = options.start === undefined ? undefined : parsePoint(options.start);
  for (let number = 1; number <= count; number++) {
    const seed = nthSeed(firstSeed, number - 1);
    showProgress(message('generate.progress', { number, count }));
    let board;
    try {
      board = dealLayout(size, { deal, grade, start, seed, bbbvRange: options.bbbv });
    } finally {
      showProgress();
    }
    if (number === 1) warnIfNoOpening(size, deal, board.start);
    await print(json ? JSON.stringify({ ...board, seed }) : asText(board, seed));
  }
}

function asText(board: DealtLayout, seed: string): string {
  const start = cellAt(board, board.start);
  const mines = board.mineCells.map((point) => cellAt(board, point));
  const layout = layoutFromCells(board, mines);
  const symbols = Array.from({ length: area(board) }, (_, cell) => {
    const symbol = cell === start ? 'S' : layout.isMine[cell] ? '*' : '.';
    return (cell + 1) % board.width === 0 ? `${symbol}\n` : symbol;
  });
  const facts = {
    board: formatBoardSize(board),
    start: cellName(board, start),
    seed: printable(seed),
  };
  const heading = board.grade
    ? message('generate.noGuessHeading', { ...facts, grade: board.grade })
    : message('generate.heading', facts);
  return `${inEnglish(heading)}\n${symbols.join('')}${makeLink({ kind: 'board', layout, start })}\n`;
}
