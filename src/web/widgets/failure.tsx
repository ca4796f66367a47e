import type { JSX } from 'preact';
import { say } from '../platform/language.ts';
import { useUi } from '../ui/context.ts';

/** Stands where an answer of `useEngine` would have been. It is nothing unless the job failed. */
export function Failure({ retry }: { retry?: () => void }): JSX.Element | null {
  const { dismissNotice } = useUi();
  if (!retry) return null;
  function tryAgain(): void {
    dismissNotice();
    retry!();
  }
  return (
    <p class="row">
      <span class="fault">{say('solver.failed')}</span>
      <button type="button" onClick={tryAgain}>
        {say('action.tryAgain')}
      </button>
    </p>
  );
}
