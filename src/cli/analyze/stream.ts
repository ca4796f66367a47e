// `analyze --lines`: a line of JSON in and a line out, for as long as another program asks.

import type { Effort } from '../../bot/effort.ts';
import { InputError, orRefusal, quote } from '../../core/input-error.ts';
import { cutSidesOf, SIDES, type ShownPosition } from '../../core/shown-position.ts';
import { jsonInLine } from '../../formats/json.ts';
import { positionOfRows } from '../../formats/rows.ts';
import { analyze, planFor } from '../../library/analysis.ts';
import { isObject } from '../../library/arguments.ts';
import { checkShownPosition } from '../../library/position.ts';
import { message } from '../../messages/message.ts';
import { findShownOdds } from '../../solver/shown.ts';
import { linesFrom, TOO_LONG, type Line } from '../lines.ts';
import { jsonLine, write } from '../output.ts';
import { AnswerBuffer, type Chances } from './answer-buffer.ts';
import { findings } from './json.ts';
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
  const answers = new AnswerBuffer();
  for await (const lines of linesFrom(process.stdin, LONGEST_LINE)) {
    let began = performance.now();
    for (const line of lines) {
      addAnswer(answers, line, options);
      // With an effort, the next line may take a second.
      if (!options.effort && performance.now() - began < LONGEST_WAIT_MS) continue;
      await write(answers.take());
      began = performance.now();
    }
    await write(answers.take());
  }
}

export function addAnswer(answers: AnswerBuffer, line: Line, options: StreamOptions): void {
  const refusal = orRefusal(() => {
    const position = parseQuestion(line, options);
    if (options.effort) addPlan(answers, position, options.effort);
    else addOdds(answers, position);
  });
  if (!(refusal instanceof InputError)) return;
  answers.addText(jsonLine({ error: { code: refusal.code, message: refusal.message } }));
}

function addOdds(answers: AnswerBuffer, position: ShownPosition): void {
  const { exact, probabilities, assumed } = analyze(position);
  addLine(
    answers,
    position,
    exact,
    probabilities,
    assumed && { assumed, cut: cutSidesOf(position) },
  );
}

function addPlan(answers: AnswerBuffer, position: ShownPosition, effort: Effort): void {
  const odds = findShownOdds(checkShownPosition(position));
  const rest = findings({ kind: 'position', position }, odds, planFor(position, odds, effort));
  addLine(answers, position, odds.exact, odds.risks, rest);
}

/** @param rest At least one more key. */
function addLine(
  answers: AnswerBuffer,
  { width, height, mines }: ShownPosition,
  exact: boolean,
  chances: Chances,
  rest?: object,
): void {
  const size = `"width":${width},"height":${height},"mines":${String(mines ?? null)}`;
  answers.addText(`{${size},"exact":${String(exact)},"probabilities":[`);
  answers.addChances(chances);
  answers.addText(rest ? `],${JSON.stringify(rest).slice(1)}\n` : ']}\n');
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
  const json = jsonInLine(line);
  if (isObject(json) && !Array.isArray(json)) return json;
  throw new InputError('position', 'line', message('bots.lines.shape', { found: quote(line) }));
}
