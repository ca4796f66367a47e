import { Command, Option } from 'commander';
import { formatBoardSize } from '../core/board-size.ts';
import { cellName, pointOf } from '../core/grid.ts';
import { printable } from '../core/input-error.ts';
import { isOpen, Tile } from '../core/position.ts';
import { nthSeed } from '../core/random.ts';
import { rowsOfPosition } from '../formats/rows.ts';
import { inEnglish } from '../messages/english.ts';
import { allOf, message } from '../messages/message.ts';
import { dealPuzzle } from '../patterns/deal.ts';
import type { Puzzle } from '../patterns/puzzle.ts';
import {
  isGuessTheme,
  PROOF_THEME_IDS,
  THEME,
  THEMES,
  type ProofThemeId,
} from '../patterns/themes.ts';
import { drawGrid } from './draw.ts';
import { help } from './help.ts';
import { invalidValue, randomSeed, wholeNumber } from './options.ts';
import { print } from './output.ts';

interface PuzzleOptions {
  readonly themes?: boolean;
  readonly theme?: ProofThemeId;
  readonly count: number;
  readonly seed?: string;
  readonly json?: boolean;
}

export function puzzleCommand(): Command {
  const list = new Option('--themes', help('help.puzzle.themes'));
  return new Command('puzzle')
    .description(help('help.puzzle'))
    .addOption(list.conflicts(['theme', 'count', 'seed']))
    .option('--theme <theme>', help('help.puzzle.theme'), parseTheme)
    .option('--count <number>', help('help.puzzle.count'), wholeNumber(1), 1)
    .option('--seed <text>', help('help.puzzle.seed'))
    .option('--json', help('help.puzzle.json'))
    .action((options: PuzzleOptions) => (options.themes ? listThemes : deal)(options));
}

function parseTheme(text: string): ProofThemeId {
  const theme = PROOF_THEME_IDS.find((id) => id === text);
  if (!theme) throw invalidValue(message('command.puzzle.noSuchTheme'));
  return theme;
}

async function listThemes({ json }: PuzzleOptions): Promise<void> {
  const themes = THEMES.filter(({ id }) => !isGuessTheme(id));
  const width = Math.max(...themes.map(({ id }) => id.length));
  for (const { id: theme, ...words } of themes) {
    const [name, idea] = [message(words.name), message(words.idea)];
    await print(
      json
        ? JSON.stringify({ theme, name: inEnglish(name) })
        : `${theme.padEnd(width)}  ${inEnglish(message('command.puzzle.theme', { name, idea }))}`,
    );
  }
}

async function deal({ theme, count, json, ...options }: PuzzleOptions): Promise<void> {
  const firstSeed = options.seed ?? randomSeed();
  for (let index = 0; index < count; index++) {
    const seed = nthSeed(firstSeed, index);
    const puzzle = dealPuzzle({ theme, seed });
    await print(json ? asJson(puzzle) : asText(puzzle, seed));
  }
}

function asJson({ theme, rating, position, safe }: Puzzle): string {
  return JSON.stringify({
    theme,
    rating,
    rows: rowsOfPosition(position),
    mines: position.mines,
    safe: safe.map((cell) => pointOf(position, cell)),
  });
}

/** The answer comes last, and in words, so that the eye does not fall on it. */
function asText({ theme, rating, position, safe }: Puzzle, seed: string): string {
  const [name, idea] = [message(THEME[theme].name), message(THEME[theme].idea)];
  const facts = { name, rating, board: formatBoardSize(position), seed: printable(seed) };
  const symbols = Array.from(position.tiles, symbolOf);
  const cells = allOf(
    safe.map((cell) => message('command.puzzle.cell', { cell: cellName(position, cell) })),
  );
  const parts = [
    inEnglish(message('command.puzzle.heading', facts)),
    drawGrid(position, symbols),
    inEnglish(message('command.puzzle.task')),
    inEnglish(message('command.puzzle.answer', { idea, cells })),
  ];
  return `${parts.join('\n\n')}\n`;
}

function symbolOf(tile: Tile): string {
  if (isOpen(tile)) return tile === 0 ? '.' : String(tile);
  return tile === Tile.givenMine ? 'F' : '#';
}
