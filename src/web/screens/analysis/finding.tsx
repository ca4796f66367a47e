// What the solver makes of the position on the analysis board.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Cell } from '../../../core/grid.ts';
import { isOpen, Tile, tileAt } from '../../../core/position.ts';
import { cutSidesOf, isLost, isWhole, type ShownPosition } from '../../../core/shown-position.ts';
import type { Step } from '../../../explain/step.ts';
import type { MessageId } from '../../../messages/message.ts';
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
import { drawable } from './drawable.ts';
import { unprovedOverlay } from './overlays.ts';
import './finding.css';

const LOSSES = {
  avoidable: ['analysis.loss.avoidable', 'bad'],
  'bad-luck': ['analysis.loss.badLuck', 'amber'],
  unknown: ['analysis.loss.unknown'],
} as const;

export interface Finding {
  readonly shown: ShownPosition;
  /** The mine that was hit, or else the cell that is proved safe, or else the best guess. */
  readonly answer?: Cell;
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
export function useFinding(shown: ShownPosition, near: Cell, overPicture: boolean): Finding {
  const position = useMemo(() => drawable(shown), [shown]);
  const isEmpty = useMemo(
    () => Uint8Array.from(position.tiles).every((tile) => tile === Tile.hidden),
    [position],
  );
  const current = useEngine((tasks) => tasks.analysisOf(shown, near), [shown, near]);
  const analysis = useLingering(current.result);
  const plan = useEngine(
    current.result?.possible && !isEmpty && !isLost(shown) && ((tasks) => tasks.planSteps(shown)),
    [shown],
    'background',
  );
  const found = analysis?.possible && !isEmpty ? analysis : undefined;
  const isGuess = found?.hint === 'guess';
  const reasons = (isGuess ? plan.result : found?.steps) ?? [];
  const steps: readonly Step[] = found?.loss ? [found.loss.caption, ...reasons] : reasons;
  const stepping = useStepping(position, steps, analysis);
  const best = steps.find(({ marks }) => marks.best)?.marks.best?.[0];
  // The odds would crowd a proof.
  const overview = found &&
    !steps[stepping.index]?.earlier && [
      oddsOverlay(position, { ...found.odds, best }, { overPicture }),
      stepOverlay(position, { marks: { wrong: found.flags.wrong } }),
      unprovedOverlay(found.flags.unproved),
    ];
  const overlays = [
    ...(overview || []),
    ...(analysis?.possible === false ? [stepOverlay(position, analysis.fault)] : stepping.overlays),
  ];
  const asides = (!isGuess && plan.result) || [];
  const answer = found?.loss?.exploded ?? reasons[0]?.marks.safe?.[0] ?? best;
  return {
    shown,
    answer,
    isEmpty,
    analysis,
    stepping,
    asides,
    overlays,
    retry: current.retry ?? plan.retry,
  };
}

export function FindingHeadline({ finding }: { finding: Finding }): JSX.Element {
  const [text, tone] = verdictOf(finding);
  const detail = finding.isEmpty ? 'analysis.whatToPaste' : assumptionOf(finding.shown);
  return (
    <Headline tone={tone} detail={detail && say(detail)}>
      {say(text, { count: safeCount(finding) })}
    </Headline>
  );
}

function verdictOf({
  isEmpty,
  analysis,
  retry,
}: Finding): readonly [MessageId, ('good' | 'bad' | 'amber')?] {
  if (isEmpty) return ['analysis.empty'];
  if (!analysis) return [retry ? 'analysis.failed' : 'hint.thinking'];
  if (!analysis.possible) return ['analysis.impossible', 'bad'];
  if (analysis.loss) return LOSSES[analysis.loss.verdict];
  if (analysis.hint === 'guess')
    return [analysis.odds.assumed ? 'analysis.unproved' : 'analysis.guess', 'amber'];
  return [analysis.hint === 'solved' ? 'analysis.solved' : 'analysis.safe', 'good'];
}

function safeCount({ shown, analysis }: Finding): number {
  if (!analysis?.possible) return 0;
  return analysis.odds.risks.filter((risk, cell) => risk === 0 && !isOpen(tileAt(shown, cell)))
    .length;
}

function assumptionOf(shown: ShownPosition): MessageId | undefined {
  if (isWhole(shown)) return undefined;
  return cutSidesOf(shown).length > 0 ? 'analysis.assumed.cut' : 'analysis.assumed.noTotal';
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
      {[...analysis.notes, ...asides].map((remark) => (
        <small>
          <Remark caption={remark} board={board} />
        </small>
      ))}
    </>
  );
}
