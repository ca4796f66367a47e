// `analyze --lines`: a line of JSON in and a line out, for as long as another program asks.

import type { Effort } from '../../bot/effort.ts';
import { InputError, orRefusal, quote } from '../../core/input-error.ts';
import { SIDES, type ShownPosition } from '../../core/shown-position.ts';
import { positionOfRows } from '../../formats/rows.ts';
import { analyze, planFor } from '../../library/analysis.ts';
import { isObject } from '../../library/arguments.ts';
import { checkShownPosition } from '../../library/position.ts';
import { message } from '../../messages/message.ts';
import { findShownOdds } from '../../solver/shown.ts';
import { linesFrom, TOO_LONG, type Line } from '../lines.ts';
import { jsonLine, write } from '../output.ts';
import { asJson, oddsAsJson } from './json.ts';
import type { Given } from './shown.ts';

interface StreamOptions extends Given {
  /** Without one, only the odds are given. */
  readonly effort?: Effort;
}

/** Twice the largest board. */
const LONGEST_LINE = 2_000_000;
/** A write costs more than an answer, so lines that came together share one, up to this wait. */
const LONGEST_WAIT_MS = 2;

export async function answerLines(options: StreamOptions): Promise<void> {
  for await (const lines of linesFrom(process.stdin, LONGEST_LINE)) {
    let answers = '';
    let began = performance.now();
    for (const line of lines) {
      answers += answerTo(line, options);
      // With an effort, the next line may take a second.
      if (!options.effort && performance.now() - began < LONGEST_WAIT_MS) continue;
      await write(answers);
      answers = '';
      began = performance.now();
    }
    if (answers !== '') await write(answers);
  }
}

export function answerTo(line: Line, options: StreamOptions): string {
  const answer = orRefusal(() => analysisOf(parseQuestion(line, options), options.effort));
  if (!(answer instanceof InputError)) return `${answer}\n`;
  return jsonLine({ error: { code: answer.code, message: answer.message } });
}

function analysisOf(position: ShownPosition, effort?: Effort): string {
  if (!effort) return oddsAsJson(position, analyze(position));
  const odds = findShownOdds(checkShownPosition(position));
  return asJson({ kind: 'position', position }, odds, planFor(position, odds, effort));
}

/** `mines` and `cut` are left for the library to check. */
function parseQuestion(line: Line, given: Given): ShownPosition {
  const question = objectIn(line);
  const { width, height, tiles } = positionOfRows(question.rows);
  const mines = question.mines ?? given.mines;
  const cut = question.cut ?? given.cut ?? (mines === undefined ? SIDES : undefined);
  return { width, height, tiles, mines, cut } as ShownPosition;
}

function objectIn(line: Line): Readonly<Record<string, unknown>> {
  if (line === TOO_LONG) {
    throw new InputError('position', 'line', message('bots.lines.long', { limit: LONGEST_LINE }));
  }
  try {
    // Trimming also takes off the byte order mark with which PowerShell starts a stream.
    const json: unknown = JSON.parse(line.trim());
    if (isObject(json) && !Array.isArray(json)) return json;
  } catch {
    // It is refused below, with an example.
  }
  throw new InputError('position', 'line', message('bots.lines.shape', { found: quote(line) }));
}
