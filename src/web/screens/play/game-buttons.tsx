import type { JSX } from 'preact';
import { describeSize, levelLabel } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { Icon, IconButton } from '../../ui/icon.tsx';

/** What Play puts in the top bar: the kind of game, and Pause. */
export function GameButtons(): JSX.Element {
  const { chooseLevel, pause } = useCommands();
  const { game, running } = usePlay().controller.session;
  const { size, deal, day, guesses } = game.header;
  const board = describeSize(size);
  const detail = guesses ? say('guesses.level', { size: board, guesses }) : board;
  return (
    <>
      <button type="button" class="quiet level" aria-haspopup="dialog" onClick={chooseLevel.run}>
        <span>{day ? say('place.daily') : levelLabel(size)}</span>
        <small>{deal === 'no-guess' ? say('level.noGuess', { size: detail }) : detail}</small>
        <Icon name="chevron" />
      </button>
      <IconButton
        icon="pause"
        label={say('command.pause')}
        disabled={!running}
        onClick={pause.run}
      />
    </>
  );
}
