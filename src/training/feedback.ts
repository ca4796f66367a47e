// What a player is shown of the judge's ruling, or when they ask for the answer.

import { squaredDistance, type Cell } from '../core/grid.ts';
import { Tile, tileAt, unmarked, type Position } from '../core/position.ts';
import { caption } from '../explain/caption.ts';
import { chanceOf, chancesOf } from '../explain/chance.ts';
import { explainHint } from '../explain/hint.ts';
import type { Step } from '../explain/step.ts';
import { judgeMove, type Guess, type Ruling } from '../patterns/judge.ts';
import { themeOf } from '../patterns/theme-of.ts';
import type { ThemeId } from '../patterns/themes.ts';
import { findHint } from '../solver/find-hint.ts';

export interface Feedback {
  readonly isRight: boolean;
  /** The answer to the move itself. */
  readonly verdict: Step;
  /** Why the right move is right. */
  readonly proof: readonly Step[];
  readonly theme: ThemeId;
}

/**
 * @param cells The covered cells that a move would open. All must be right.
 * @param theme What was asked, which matters only where no cell is safe.
 */
export function checkAnswer(position: Position, cells: readonly Cell[], theme?: ThemeId): Feedback {
  const all = cells.map((cell) =>
    feedbackOn(judgeMove(position, { kind: 'open', cell }, theme), position, theme),
  );
  const fault = all.find(({ isRight }) => !isRight);
  const first = all[0]!;
  if (fault || !first.verdict.marks.safe) return fault ?? first;
  return { ...first, verdict: caption('answer.right', { count: cells.length }, { safe: cells }) };
}

/** Where to look and then the proof, or else the right guesses. */
export function showAnswer(
  position: Position,
  theme: ThemeId = 'safest-cell',
  near?: Cell,
): { theme: ThemeId; steps: Step[] } {
  const hint = findHint(position, near);
  if (hint.kind === 'safe') {
    return { theme: themeOf(hint, position), steps: explainHint(hint, position) };
  }
  const cell = hint.kind === 'guess' ? hint.cell : undefined;
  const ruling = judgeMove(unmarked(position), { kind: 'open', cell }, theme);
  const steps = ruling.kind === 'guess' ? [explainGuesses(ruling.best, theme)] : [];
  return { theme, steps };
}

function feedbackOn(ruling: Ruling, position: Position, theme: ThemeId = 'safest-cell'): Feedback {
  if (ruling.kind === 'nothing') throw new Error('A cell that cannot be opened was judged.');
  if (ruling.kind === 'guess') {
    const { isRight, chosen, best } = ruling;
    const answer = explainGuesses(best, theme);
    return isRight
      ? { isRight, verdict: answer, proof: [], theme }
      : { isRight, verdict: faultOf(chosen, best[0]!, theme), proof: [answer], theme };
  }
  const isRight = ruling.kind === 'right';
  const verdict = isRight
    ? caption('answer.right', { count: 1 }, { safe: ruling.opened })
    : refute(ruling, position);
  return { isRight, verdict, proof: ruling.proof.steps, theme: ruling.proof.theme };
}

function refute({ cell, risk, mines }: Ruling & { kind: 'wrong' }, position: Position): Step {
  if (!mines) return caption('answer.risky', { risk: chanceOf(risk) }, { wrong: [cell] });
  const distanceTo = (other: Cell): number => squaredDistance(position, cell, other);
  // The nearest go first, since a large board scrolls to the first few.
  const supposedMines = mines
    .filter((mine) => tileAt(position, mine) !== Tile.givenMine)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  return caption(risk === 1 ? 'answer.mine' : 'answer.refuted', undefined, {
    move: [cell],
    supposedMines,
  });
}

function explainGuesses(guesses: readonly Guess[], theme: ThemeId): Step {
  const { risk, winProbability = 0 } = guesses[0]!;
  // The label on the board gives one risk for all.
  const best = guesses
    .filter((guess) => Math.abs(guess.risk - risk) < 1e-9)
    .map(({ cell }) => cell);
  const values = { count: best.length, risk: chanceOf(risk), chance: chanceOf(winProbability) };
  const id =
    theme === 'fifty-fifty'
      ? 'answer.fiftyFifty'
      : theme === 'best-guess'
        ? 'answer.bestGuess'
        : 'answer.safest';
  return { ...caption(id, values, { best }), risks: { best: risk } };
}

function faultOf(chosen: Guess, best: Guess, theme: ThemeId): Step {
  const marks = { wrong: [chosen.cell] };
  if (chosen.risk === 1) return caption('answer.certainMine', undefined, marks);
  if (theme === 'fifty-fifty') return caption('answer.avoidable', undefined, marks);
  if (theme === 'best-guess') {
    const [chance, bestChance] = chancesOf(chosen.winProbability!, best.winProbability!);
    return caption('answer.winsLess', { chance, bestChance }, marks);
  }
  const [risk, lowest] = chancesOf(chosen.risk, best.risk);
  return caption('answer.riskier', { risk, lowest }, marks);
}
