// What the solver makes of the position on the analysis board.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Cell } from '../../../core/grid.ts';
import { Tile, tileAt, type Position } from '../../../core/position.ts';
import type { Step } from '../../../explain/step.ts';
import type { Board } from '../../board/board.ts';
import type { Overlay } from '../../board/overlay.ts';
import { oddsOverlay } from '../../board/overlays/odds.ts';
import { stepOverlay } from '../../board/overlays/step.ts';
import type { Analysis } from '../../data/engine/explanations.ts';
import { useEngine, useLingering } from '../../data/use-engine.ts';
import { say } from '../../platform/language.ts';
import { Say } from '../../ui/say.tsx';
import { Failure } from '../../widgets/failure.tsx';
import { OddsKey } from '../../widgets/proof/odds-key.tsx';
import { Remark } from '../../widgets/proof/remark.tsx';
import { Stepper, useStepping } from '../../widgets/proof/stepper.tsx';
import { Headline } from '../../widgets/workbench/workbench.tsx';
import './finding.css';

interface Finding {
  readonly isEmpty: boolean;
  readonly analysis?: Analysis;
  readonly stepping: ReturnType<typeof useStepping>;
  /** Where a cell is safe, the chance to win. */
  readonly asides: readonly Step[];
  readonly overlays: readonly Overlay[];
  /** Given if the solver failed. */
  readonly retry?: () => void;
}

/** If `near` is safe, the proof is of that cell. */
export function useFinding(position: Position, near: Cell): Finding {
  const isEmpty = useMemo(
    () => Uint8Array.from(position.tiles).every((tile) => tile === Tile.hidden),
    [position],
  );
  const current = useEngine((tasks) => tasks.analysisOf(position, near), [position, near]);
  const analysis = useLingering(current.result);
  const plan = useEngine(
    current.result?.possible && !isEmpty && ((tasks) => tasks.planSteps(position)),
    [position],
    'background',
  );
  const found = analysis?.possible && !isEmpty ? analysis : undefined;
  const isGuess = found?.hint === 'guess';
  const steps = (isGuess ? plan.result : found?.steps) ?? [];
  const stepping = useStepping(position, steps, analysis);
  // The odds would crowd a proof.
  const overlays = [
    ...(found && !steps[stepping.index]?.earlier ? [oddsOverlay(position, found.odds)] : []),
    ...(analysis?.possible === false ? [stepOverlay(position, analysis.fault)] : stepping.overlays),
  ];
  const asides = (!isGuess && plan.result) || [];
  return { isEmpty, analysis, stepping, asides, overlays, retry: current.retry ?? plan.retry };
}

export function FindingHeadline({ finding }: { finding: Finding }): JSX.Element {
  const { isEmpty, analysis, retry } = finding;
  if (isEmpty) return <Headline>{say('analysis.empty')}</Headline>;
  if (!analysis) return <Headline>{say(retry ? 'analysis.failed' : 'hint.thinking')}</Headline>;
  if (!analysis.possible) return <Headline tone="bad">{say('analysis.impossible')}</Headline>;
  if (analysis.hint === 'guess') return <Headline tone="amber">{say('analysis.guess')}</Headline>;
  if (analysis.hint === 'solved') return <Headline tone="good">{say('analysis.solved')}</Headline>;
  const { risks } = analysis.odds;
  const { position } = finding.stepping;
  const count = risks.filter(
    (risk, cell) => risk === 0 && tileAt(position, cell) === Tile.hidden,
  ).length;
  return <Headline tone="good">{say('analysis.safe', { count })}</Headline>;
}

export function FindingCard({ finding, board }: { finding: Finding; board: Board }): JSX.Element {
  return (
    <section class="finding" aria-label={say('analysis.finding')}>
      <Reasons finding={finding} board={board} />
      <Failure retry={finding.retry} />
    </section>
  );
}

function Reasons({ finding, board }: { finding: Finding; board: Board }): JSX.Element | null {
  const { isEmpty, analysis, stepping, asides, retry } = finding;
  if (isEmpty) {
    return (
      <>
        <p>{say('analysis.howToFill')}</p>
        <small class="with-keys">
          <Say id="analysis.howToType" tags={{ kbd: (key) => <kbd>{key}</kbd> }} />
        </small>
      </>
    );
  }
  if (!analysis) return null;
  if (!analysis.possible) {
    return (
      <p aria-live="polite">
        <Remark caption={analysis.fault} board={board} />
      </p>
    );
  }
  return (
    <>
      <Stepper {...stepping} board={board} />
      {stepping.steps.length === 0 && !retry && <p>{say('analysis.weighing')}</p>}
      <OddsKey position={stepping.position} odds={analysis.odds} />
      {asides.map((step) => (
        <small>
          <Remark caption={step} />
        </small>
      ))}
    </>
  );
}
