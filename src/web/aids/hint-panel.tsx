import type { JSX } from 'preact';
import { board } from '../play/main-board.ts';
import { IconButton } from '../ui/icon.tsx';
import { closeHint, hint, showStep } from './hint.ts';
import { Steps } from './steps.tsx';

export function HintPanel(): JSX.Element {
  const shown = hint.value;
  function close(): void {
    closeHint();
    board.focus();
  }
  return (
    <section class="hint card" aria-label="Hint">
      <IconButton
        icon="close"
        label={shown ? 'Close the hint' : 'Cancel the hint'}
        onClick={close}
      />
      {shown ? (
        <Steps {...shown} onStep={(index) => showStep(shown.steps, index)} />
      ) : (
        <p>Thinking…</p>
      )}
    </section>
  );
}
