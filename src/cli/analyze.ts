import { Command } from 'commander';
import { formatBoardSize, sizeOf } from '../core/board-size.ts';
import { describeCell, pointOf } from '../core/grid.ts';
import { isOpen, tileAt, type Position, type Tile } from '../core/position.ts';
import { explainHint } from '../explain/hint.ts';
import { parsePosition } from '../library/analysis.ts';
import { bestCell } from '../solver/best-move.ts';
import { findHint } from '../solver/find-hint.ts';
import { findOdds, type Odds } from '../solver/odds.ts';
import { drawGrid } from './draw.ts';
import { withInput } from './input.ts';
import { print } from './output.ts';

const LEGEND = '1-8 and . are open, o is safe, * is a mine, and 25% is the chance of a mine.';

export function analyzeCommand(): Command {
  return new Command('analyze')
    .description("find each cell's chance of a mine, and explain the next move")
    .argument('<file>', 'a position in the .mine format, or - for stdin')
    .option('--json', 'print one line of JSON')
    .action(analyze);
}

async function analyze(file: string, { json = false }: { json?: boolean }): Promise<void> {
  const report = await withInput(file, (bytes) => {
    const position = parsePosition(bytes);
    return (json ? asJson : asText)(position, findOdds(position));
  });
  await print(report);
}

function asJson(position: Position, odds: Odds): string {
  const best = bestCell(position, odds);
  return JSON.stringify({
    ...sizeOf(position),
    exact: odds.exact,
    probabilities: Array.from(odds.risks, (risk) => (Number.isNaN(risk) ? null : risk)),
    best: best === undefined ? null : pointOf(position, best),
  });
}

function asText(position: Position, odds: Odds): string {
  const hint = findHint(position, bestCell(position, odds), odds);
  const steps = explainHint(hint, position, (cell) => describeCell(position, cell));
  const cells = Array.from(odds.risks, (risk, cell) => symbolFor(tileAt(position, cell), risk));
  const quality = odds.exact ? 'exact odds' : 'estimated odds; only o and * are proved';
  return [
    `${formatBoardSize(position)}, ${quality}`,
    drawGrid(position, cells),
    LEGEND,
    steps.map((step) => step.text).join('\n'),
  ].join('\n\n');
}

function symbolFor(tile: Tile, risk: number): string {
  if (isOpen(tile)) return tile === 0 ? '.' : String(tile);
  if (risk === 0) return 'o';
  if (risk === 1) return '*';
  if (risk < 0.005) return '<1%';
  return `${Math.min(Math.round(risk * 100), 99)}%`;
}
