import { Command } from 'commander';
import { findPlan, type Plan } from '../bot/advice.ts';
import type { Effort } from '../bot/effort.ts';
import { formatBoardSize, sizeOf } from '../core/board-size.ts';
import { pointOf } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { isOpen, tileAt, type Position, type Tile } from '../core/position.ts';
import { explainWinProbability } from '../explain/guess.ts';
import { explainHint } from '../explain/hint.ts';
import { captionInEnglish } from '../explain/in-english.ts';
import { formatOfName } from '../formats/content.ts';
import { readFile } from '../formats/read-file.ts';
import { parsePosition } from '../library/position.ts';
import { inEnglish } from '../messages/english.ts';
import { message } from '../messages/message.ts';
import { findHint } from '../solver/find-hint.ts';
import { findOdds, type Odds } from '../solver/odds.ts';
import { drawGrid } from './draw.ts';
import { help } from './help.ts';
import { withInput } from './input.ts';
import { effortOption } from './options.ts';
import { print } from './output.ts';

export function analyzeCommand(): Command {
  return new Command('analyze')
    .description(help('help.analyze'))
    .argument('<file>', help('help.analyze.file'))
    .addOption(effortOption('deep'))
    .option('--json', help('help.jsonLine'))
    .action(analyze);
}

async function analyze(
  file: string,
  { json, effort }: { json?: boolean; effort: Effort },
): Promise<void> {
  const report = await withInput(file, (bytes) => {
    const position = positionIn(bytes, file);
    const odds = findOdds(position);
    return (json ? asJson : asText)(position, odds, findPlan(position, odds, effort));
  });
  await print(report);
}

/** Anything not named as another format is read as `.mine`, whose errors say the most. */
function positionIn(bytes: Uint8Array, file: string): Position {
  if ((formatOfName(file) ?? 'mine') === 'mine') return parsePosition(bytes);
  const content = readFile(bytes, file);
  if (content.kind === 'position') return content.position;
  throw new InputError('file', 'content', message('analyze.notPosition', { kind: content.kind }));
}

function asJson(position: Position, odds: Odds, { best, winProbability }: Plan): string {
  return JSON.stringify({
    ...sizeOf(position),
    exact: odds.exact,
    probabilities: Array.from(odds.risks, (risk) => (Number.isNaN(risk) ? null : risk)),
    best: best === undefined ? null : pointOf(position, best),
    winProbability,
  });
}

function asText(position: Position, odds: Odds, { best, guess, winProbability }: Plan): string {
  const hint = guess ?? findHint(position, best, odds);
  const steps = explainHint(hint, position);
  // A guess tells the chance to win itself.
  if (hint.kind === 'safe') steps.push(...explainWinProbability(winProbability));
  const cells = Array.from(odds.risks, (risk, cell) => symbolFor(tileAt(position, cell), risk));
  const board = formatBoardSize(position);
  return [
    inEnglish(message(odds.exact ? 'analyze.exact' : 'analyze.estimated', { board })),
    drawGrid(position, cells),
    inEnglish(message('analyze.legend')),
    steps.map((step) => captionInEnglish(step, position)).join('\n'),
  ].join('\n\n');
}

function symbolFor(tile: Tile, risk: number): string {
  if (isOpen(tile)) return tile === 0 ? '.' : String(tile);
  if (risk === 0) return 'o';
  if (risk === 1) return '*';
  if (risk < 0.005) return '<1%';
  return `${Math.min(Math.round(risk * 100), 99)}%`;
}
