import type { JSX } from 'preact';
import { IconButton } from '../../ui/icon.tsx';
import { showStep } from '../../session/hint.ts';
import { Steps } from '../../widgets/steps.tsx';
import { usePlay } from '../../session/play-area.ts';

export function HintPanel(): JSX.Element {
  const play = usePlay();
  const shown = play.aids.hint.value?.proof;
  function close(): void {
    play.aids.end('hint');
    play.board.focus();
  }
  return (
    <section class="hint card" aria-label="Hint">
      <IconButton
        icon="close"
        label={shown ? 'Close the hint' : 'Cancel the hint'}
        onClick={close}
      />
      {shown ? (
        <Steps {...shown} onStep={(index) => showStep(play, shown.steps, index)} />
      ) : (
        <p>Thinking…</p>
      )}
    </section>
  );
}
