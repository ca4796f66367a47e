import { Command, InvalidArgumentError, Option } from 'commander';
import type { Effort } from '../../bot/effort.ts';
import { InputError, orRefusal } from '../../core/input-error.ts';
import { parseSides, type ShownPosition, type Side } from '../../core/shown-position.ts';
import { formatOfName } from '../../formats/content.ts';
import { readFile } from '../../formats/read-file.ts';
import { planFor } from '../../library/analysis.ts';
import { parsePosition } from '../../library/position.ts';
import { message } from '../../messages/message.ts';
import { findShownOdds, withTotal } from '../../solver/shown.ts';
import { CommandError } from '../command-error.ts';
import { help } from '../help.ts';
import { withInput } from '../input.ts';
import { effortOption, readingOption, wholeNumber } from '../options.ts';
import { print } from '../output.ts';
import { pictureIn } from '../picture.ts';
import { asJson } from './json.ts';
import type { Given, Shown } from './shown.ts';
import { answerLines } from './stream.ts';
import { asText } from './text.ts';

interface AnalyzeOptions extends Given {
  readonly json?: boolean;
  readonly lines?: boolean;
  readonly effort: Effort;
  readonly reading?: number;
}

export function analyzeCommand(): Command {
  return new Command('analyze')
    .description(help('help.analyze'))
    .argument('[file]', help('help.analyze.file'))
    .option('--mines <count>', help('help.analyze.mines'), wholeNumber(0))
    .option('--cut <sides>', help('help.analyze.cut'), sides)
    .addOption(readingOption())
    .addOption(effortOption('deep'))
    .option('--json', help('help.jsonLine'))
    .addOption(new Option('--lines', help('help.analyze.lines')).conflicts('reading'))
    .action(analyze);
}

function sides(text: string): Side[] {
  const parsed = orRefusal(() => parseSides(text));
  if (parsed instanceof InputError) throw new InvalidArgumentError(parsed.message);
  return parsed;
}

function analyze(
  file: string | undefined,
  options: AnalyzeOptions,
  command: Command,
): Promise<void> {
  if (options.lines && (file ?? '-') === '-') {
    const hasEffort = command.getOptionValueSource('effort') !== 'default';
    return answerLines({ ...options, effort: hasEffort ? options.effort : undefined });
  }
  if (options.lines || file === undefined) throw new CommandError(message('bots.fileOrLines'));
  return analyzeFile(file, options);
}

async function analyzeFile(file: string, options: AnalyzeOptions): Promise<void> {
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

function withOptions(position: ShownPosition, { mines, cut }: Given): ShownPosition {
  const shown = cut ? { ...position, cut } : position;
  return mines === undefined ? shown : withTotal(shown, mines);
}
