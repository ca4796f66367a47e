import type { JSX } from 'preact';
import { useData } from '../../data/data.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { AidButtons } from './aid-buttons.tsx';

const ZOOM_STEP = 1.25;

/** The controls that belong within a thumb's reach. None comes or goes during a game. */
export function Dock(): JSX.Element {
  const touch = useData().device.value === 'touch';
  return (
    <div class="dock">
      <AidButtons />
      <ViewButtons zooms={!touch} />
      {touch && <FlagModeButton />}
    </div>
  );
}

function ViewButtons({ zooms }: { zooms: boolean }): JSX.Element {
  const { settings, changeSettings } = useData();
  const { viewport, canTurn } = usePlay().board;
  const { fit, upright } = settings.value;
  return (
    <div class="view-buttons">
      {canTurn.value && (
        <IconButton
          icon="turn"
          label={say('dock.turn')}
          pressed={upright}
          onClick={() => changeSettings({ upright: !upright })}
        />
      )}
      <IconButton
        icon="fit"
        label={say('dock.fit')}
        pressed={fit}
        disabled={!fit && !viewport.overflows.value}
        onClick={() => changeSettings({ fit: !fit })}
      />
      {zooms && (
        <>
          <IconButton
            icon="minus"
            label={say('dock.zoomOut')}
            onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
          />
          <IconButton
            icon="plus"
            label={say('dock.zoomIn')}
            onClick={() => viewport.zoomBy(ZOOM_STEP)}
          />
        </>
      )}
    </div>
  );
}

function FlagModeButton(): JSX.Element {
  const { flagMode } = usePlay();
  const flagging = flagMode.value;
  return (
    <button
      type="button"
      class="flag-mode"
      aria-label={say('dock.flagMode')}
      aria-pressed={flagging}
      onClick={() => (flagMode.value = !flagging)}
    >
      <Icon name={flagging ? 'flag' : 'dig'} />
      <span>
        {say(flagging ? 'dock.tapFlags' : 'dock.tapOpens')}
        <small>{say(flagging ? 'dock.holdOpens' : 'dock.holdFlags')}</small>
      </span>
    </button>
  );
}
