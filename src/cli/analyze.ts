import { Command, InvalidArgumentError } from 'commander';
import type { Plan } from '../bot/advice.ts';
import type { Effort } from '../bot/effort.ts';
import { pointOf, type Cell, type Point } from '../core/grid.ts';
import { InputError, orRefusal } from '../core/input-error.ts';
import { isOpen, tileAt, type Tile } from '../core/position.ts';
import {
  cutSidesOf,
  formatShownSize,
  isLost,
  isWhole,
  parseSides,
  type ShownPosition,
  type Side,
} from '../core/shown-position.ts';
import { explainWinProbability } from '../explain/guess.ts';
import { explainHint } from '../explain/hint.ts';
import { captionInEnglish } from '../explain/in-english.ts';
import { explainAssumption, explainCrop, explainFlags } from '../explain/shown.ts';
import type { Step } from '../explain/step.ts';
import { formatOfName, type Content } from '../formats/content.ts';
import { readFile } from '../formats/read-file.ts';
import { describeReading } from '../formats/typed/typed.ts';
import { planFor } from '../library/analysis.ts';
import { parsePosition } from '../library/position.ts';
import { inEnglish } from '../messages/english.ts';
import { allOf, message, type Message } from '../messages/message.ts';
import { explainShownLoss, judgeShownLoss } from '../review/shown-loss.ts';
import { findHint } from '../solver/find-hint.ts';
import { findShownOdds, judgeFlags, withTotal, type ShownOdds } from '../solver/shown.ts';
import { drawGrid } from './draw.ts';
import { help } from './help.ts';
import { withInput } from './input.ts';
import { effortOption, readingOption, wholeNumber } from './options.ts';
import { print } from './output.ts';
import { describeDoubts, pictureIn } from './picture.ts';

interface AnalyzeOptions {
  readonly json?: boolean;
  readonly effort: Effort;
  readonly mines?: number;
  readonly cut?: readonly Side[];
  readonly reading?: number;
}

type Shown = Content & { readonly kind: 'position' };

export function analyzeCommand(): Command {
  return new Command('analyze')
    .description(help('help.analyze'))
    .argument('<file>', help('help.analyze.file'))
    .option('--mines <count>', help('help.analyze.mines'), wholeNumber(0))
    .option('--cut <sides>', help('help.analyze.cut'), sides)
    .addOption(readingOption())
    .addOption(effortOption('deep'))
    .option('--json', help('help.jsonLine'))
    .action(analyze);
}

function sides(text: string): Side[] {
  const parsed = orRefusal(() => parseSides(text));
  if (parsed instanceof InputError) throw new InvalidArgumentError(parsed.message);
  return parsed;
}

async function analyze(file: string, options: AnalyzeOptions): Promise<void> {
  const report = await withInput(file, async (bytes) => {
    const read = (await pictureIn(bytes)) ?? shownIn(bytes, file, options.reading);
    const position = withOptions(read.position, options);
    const odds = findShownOdds(position);
    const plan = planFor(position, odds, options.effort);
    return (options.json ? asJson : asText)({ ...read, position }, odds, plan);
  });
  await print(report);
}

/** A `.mine` file is a position here even if it tells where the mines are. */
function shownIn(bytes: Uint8Array, file: string, reading?: number): Shown {
  if ((formatOfName(file) ?? 'mine') === 'mine') {
    const position = orRefusal(() => parsePosition(bytes));
    if (!(position instanceof InputError)) return { kind: 'position', position };
  }
  const content = readFile(bytes, file, reading);
  if (content.kind === 'position') return content;
  throw new InputError('file', 'content', message('analyze.notPosition', { kind: content.kind }));
}

function withOptions(position: ShownPosition, { mines, cut }: AnalyzeOptions): ShownPosition {
  const shown = cut ? { ...position, cut } : position;
  return mines === undefined ? shown : withTotal(shown, mines);
}

function asJson(
  { position, legend, doubtful }: Shown,
  odds: ShownOdds,
  { best, winProbability }: Plan,
): string {
  const { width, height, mines = null } = position;
  const points = (cells: readonly Cell[]): Point[] => cells.map((cell) => pointOf(position, cell));
  const { wrong, unproved } = judgeFlags(position, odds);
  const loss = judgeShownLoss(position, odds);
  return JSON.stringify({
    width,
    height,
    mines,
    exact: odds.exact,
    probabilities: Array.from(odds.risks, (risk) => (Number.isNaN(risk) ? null : risk)),
    best: best === undefined ? null : pointOf(position, best),
    winProbability,
    ...(odds.assumed && { assumed: odds.assumed, cut: cutSidesOf(position) }),
    legend,
    doubtful: doubtful && points(doubtful),
    ...(wrong.length > 0 && { wrongFlags: points(wrong) }),
    ...(unproved.length > 0 && { unprovedFlags: points(unproved) }),
    loss: loss && { verdict: loss.verdict, reason: loss.reason },
  });
}

function asText(shown: Shown, odds: ShownOdds, plan: Plan): string {
  const { position } = shown;
  const loss = judgeShownLoss(position, odds);
  const captions = [
    ...(loss ? [explainShownLoss(loss)] : []),
    ...explainFlags(judgeFlags(position, odds)),
    ...stepsFor(position, odds, plan),
  ];
  const cells = Array.from(odds.risks, (risk, cell) => symbolFor(tileAt(position, cell), risk));
  return [
    inEnglish(titleOf(position, odds)),
    drawGrid(position, cells),
    inEnglish(message('analyze.legend')),
    captions.map((caption) => captionInEnglish(caption, position)).join('\n'),
    assumptionsOf(shown, odds).map(inEnglish).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function titleOf(position: ShownPosition, { exact, assumed }: ShownOdds): Message {
  const board = formatShownSize(position);
  if (!exact) return message('analyze.estimated', { board });
  return message(assumed ? 'analyze.crop' : 'analyze.exact', { board });
}

function stepsFor(
  position: ShownPosition,
  odds: ShownOdds,
  { best, guess, winProbability }: Plan,
): Step[] {
  if (!isWhole(position)) return explainCrop(position, odds, best).steps;
  const hint = guess ?? findHint(position, best, odds);
  const steps = explainHint(hint, position);
  // A guess tells the chance to win itself.
  const tellsChance = hint.kind === 'safe' && !isLost(position);
  return tellsChance ? [...steps, ...explainWinProbability(winProbability)] : steps;
}

/** All that was not given, and the flags that would give it. */
function assumptionsOf(
  { position, legend, hadLabels, doubtful = [] }: Shown,
  odds: ShownOdds,
): Message[] {
  const cut = cutSidesOf(position);
  const notes = explainAssumption(odds).map((caption) => caption.message);
  if (legend)
    notes.unshift(message('analyze.reading', { legend: describeReading({ legend, hadLabels }) }));
  if (cut.length > 0) notes.push(message('analyze.cutSides', { sides: allOf(cut) }));
  if (position.mines === undefined) notes.push(message('analyze.giveTotal'));
  return [...describeDoubts(position, doubtful), ...notes];
}

function symbolFor(tile: Tile, risk: number): string {
  if (isOpen(tile)) return tile === 0 ? '.' : String(tile);
  if (risk === 0) return 'o';
  if (risk === 1) return '*';
  if (risk < 0.005) return '<1%';
  return `${Math.min(Math.round(risk * 100), 99)}%`;
}
