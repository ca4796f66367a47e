import type { Plan } from '../../bot/advice.ts';
import { isOpen, tileAt, type Tile } from '../../core/position.ts';
import {
  cutSidesOf,
  formatShownSize,
  isLost,
  isWhole,
  type ShownPosition,
} from '../../core/shown-position.ts';
import { explainWinProbability } from '../../explain/guess.ts';
import { explainHint } from '../../explain/hint.ts';
import { captionInEnglish } from '../../explain/in-english.ts';
import { explainAssumption, explainCrop, explainFlags } from '../../explain/shown.ts';
import type { Step } from '../../explain/step.ts';
import { describeReading } from '../../formats/typed/typed.ts';
import { inEnglish } from '../../messages/english.ts';
import { allOf, message, type Message } from '../../messages/message.ts';
import { explainShownLoss, judgeShownLoss } from '../../review/shown-loss.ts';
import { findHint } from '../../solver/find-hint.ts';
import { judgeFlags, type ShownOdds } from '../../solver/shown.ts';
import { drawGrid } from '../draw.ts';
import { describeDoubts } from '../picture.ts';
import type { Shown } from './shown.ts';

export function asText(shown: Shown, odds: ShownOdds, plan: Plan): string {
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
