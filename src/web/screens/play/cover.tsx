import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { useUi } from '../../ui/context.ts';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';

const SearchCover = lazy(async () => (await import('./search-cover.tsx')).SearchCover);

/** What lies over the board while it cannot be played. */
export function Cover(): JSX.Element | null {
  const { controller } = usePlay();
  const { paused, over } = controller.session.game;
  if (controller.isTakenOver) return <TakenOver />;
  const search = controller.search.value;
  if (search && search.stage.value.name !== 'quick') return <SearchCover search={search} />;
  return paused && !over ? <Paused /> : null;
}

function Paused(): JSX.Element {
  const commands = useCommands();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <div class="cover">
      <button ref={button} type="button" class="primary large" onClick={commands.pause.run}>
        <Icon name="play" /> {say('command.resume')}
      </button>
    </div>
  );
}

function TakenOver(): JSX.Element {
  const { notify, attempt } = useUi();
  const play = usePlay();
  const { controller } = play;
  async function takeBack(): Promise<void> {
    if (await controller.continueSave(controller.session.game.header.id)) return;
    play.show(() => controller.restart());
    notify(say('game.endedElsewhere'));
  }
  return (
    <div class="cover">
      <div class="card stack" role="alert">
        <p>{say('game.takenOver')}</p>
        <button type="button" class="primary" onClick={() => attempt(takeBack())}>
          {say('game.continueHere')}
        </button>
      </div>
    </div>
  );
}
