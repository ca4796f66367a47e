import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { Face, moodOf } from '../../widgets/stage/face.tsx';
import { MinesLeft, Timer } from '../../widgets/stage/hud.tsx';

/** The counter, the face and the clock. */
export function Hud(): JSX.Element {
  const { minesLeft, controller } = usePlay();
  const { session } = controller;
  return (
    <>
      <MinesLeft count={minesLeft} />
      <FaceButton />
      <Timer read={() => session.timeMs()} running={session.running} over={session.game.over} />
    </>
  );
}

function FaceButton(): JSX.Element {
  const commands = useCommands();
  const { controller, board } = usePlay();
  return (
    <button
      type="button"
      class="face"
      aria-label={say('command.newGame')}
      title={say('hud.withKey', { command: say('command.newGame'), key: 'F2' })}
      onClick={commands.newGame.run}
    >
      <Face mood={moodOf(controller.session.game, board.pressing.value)} />
    </button>
  );
}
