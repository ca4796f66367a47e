import type { JSX } from 'preact';
import type { HintStep } from '../board/overlays/worded.ts';
import './steps.css';

interface StepsProps {
  steps: readonly HintStep[];
  index: number;
  onStep: (index: number) => void;
}

/** One step of a proof, with the way to the others. */
export function Steps({ steps, index, onStep }: StepsProps): JSX.Element {
  // Not `disabled`, which would drop the focus on reaching an end.
  const button = (label: string, to: number): JSX.Element => (
    <button type="button" aria-disabled={!steps[to]} onClick={() => steps[to] && onStep(to)}>
      {label}
    </button>
  );
  return (
    <div class="steps">
      <p>{steps[index]!.text}</p>
      {steps.length > 1 && (
        <div class="row">
          <small>
            Step {index + 1} of {steps.length}
          </small>
          {button('Back', index - 1)}
          {button('Next', index + 1)}
        </div>
      )}
    </div>
  );
}
