// The hint for the game on the screen, told a step at a time.

import { signal } from '@preact/signals';
import type { GameState } from '../../core/game-state.ts';
import { isMove } from '../../core/record.ts';
import type { HintStep } from '../overlays/worded.ts';
import { engine } from '../engine/engine.ts';
import { centreOf, highlightOverlay } from '../overlays/highlights.ts';
import { session } from '../play/current.ts';
import { board, nameCell } from '../play/main-board.ts';
import { announce } from '../ui/status.tsx';
import { withConsent } from './consent.tsx';
import { evidence } from './evidence.ts';
import { hintOverlay, isHinting } from './state.ts';

/** Nothing while the solver is still at work. */
export const hint = signal<{ steps: readonly HintStep[]; index: number } | undefined>(undefined);

let thinking = new AbortController();

/** Starts a hint, or goes on to its next step. After the last, it starts afresh. */
export function advanceHint(): void {
  const { game } = session.value;
  const shown = hint.value;
  if (shown && shown.index + 1 < shown.steps.length) showStep(shown.steps, shown.index + 1);
  else if (isHinting.value && !shown) return;
  else if (!game.started && (!game.record.layout || game.safeStart !== undefined))
    showStep([firstMove(game)], 0);
  else withConsent({ title: 'Hint', action: 'Show the hint' }, () => void think());
}

export function showStep(steps: readonly HintStep[], index: number): void {
  const current = steps[index]!;
  isHinting.value = true;
  hint.value = { steps, index };
  hintOverlay.value = highlightOverlay(current);
  const cell = centreOf(current);
  if (cell !== undefined) board.pointAt(cell);
  announce(current.text);
}

export function closeHint(): void {
  thinking.abort();
  isHinting.value = false;
  hint.value = hintOverlay.value = undefined;
}

async function think(): Promise<void> {
  closeHint();
  thinking = new AbortController();
  const { signal: cancel } = thinking;
  session.value.useAid('hint');
  isHinting.value = true;
  const { position, record } = session.value.game;
  const near = record.log.filter(isMove).findLast(({ cell }) => cell !== undefined)?.cell;
  const { turned } = board.orientation;
  const steps = await engine.run((tasks) => tasks.hintSteps(position, near, turned), cancel);
  if (steps) showStep(steps, 0);
  else if (!cancel.aborted) closeHint();
}

/** This tells nothing that the rules do not, so it is no aid. */
function firstMove({ safeStart }: GameState): HintStep {
  return safeStart === undefined
    ? step('Open any cell: the first one is always safe.')
    : step(`Start at the marked cell, ${nameCell(safeStart)}.`, { area: [safeStart] });
}

function step(text: string, { area = [] as number[] } = {}): HintStep {
  return { text, area, numbers: [], mines: [], safe: [] };
}

evidence.subscribe(closeHint);
