import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { showStep } from '../../session/hint.ts';
import { usePlay } from '../../session/play-area.ts';
import { IconButton } from '../../ui/icon.tsx';
import { Stepper } from '../../widgets/proof/stepper.tsx';
import './aid-panels.css';

export function HintPanel(): JSX.Element {
  const play = usePlay();
  const shown = play.aids.hint.value?.proof;
  const { position } = play.controller.session.game;
  function close(): void {
    play.aids.end('hint');
    play.board.focus();
  }
  return (
    <section class="hint card" aria-label={say('hint.name')}>
      <IconButton icon="close" label={say(shown ? 'hint.close' : 'hint.cancel')} onClick={close} />
      {shown ? (
        <Stepper
          {...shown}
          position={position}
          board={play.board}
          asked
          onStep={(index) => showStep(play, shown.steps, index)}
        />
      ) : (
        <p>{say('hint.thinking')}</p>
      )}
    </section>
  );
}
