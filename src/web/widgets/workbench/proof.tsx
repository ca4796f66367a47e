import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mergeSteps, type Highlights } from '../../board/overlays/highlights.ts';
import type { HintStep } from '../../board/overlays/worded.ts';

/** A whole proof as a list. Choosing a sentence marks only its cells. */
export function useProof(steps: readonly HintStep[] = []): {
  view: JSX.Element | null;
  highlights: Highlights;
} {
  const [chosen, choose] = useState<HintStep>();
  const view = (
    <ol class="proof" aria-label="Proof">
      {steps.map((step) => (
        <li>
          <button
            type="button"
            class="line"
            aria-current={step === chosen}
            onClick={() => choose(step === chosen ? undefined : step)}
          >
            {step.text}
          </button>
        </li>
      ))}
    </ol>
  );
  return {
    view: steps.length > 0 ? view : null,
    highlights: chosen && steps.includes(chosen) ? chosen : mergeSteps(steps),
  };
}
