import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Board } from '../../board/board.ts';
import { useData } from '../../data/data.ts';
import { say } from '../../platform/language.ts';
import { Icon, IconButton } from '../../ui/icon.tsx';

const ZOOM_STEP = 1.25;

/** `flagMode` is whether a tap flags and a hold opens. */
export function BoardButtons({
  board,
  flagMode,
}: {
  board: Board;
  flagMode: Signal<boolean>;
}): JSX.Element {
  const touch = useData().device.value === 'touch';
  return (
    <>
      <ViewButtons board={board} zooms={!touch} />
      {touch && <FlagModeButton flagMode={flagMode} />}
    </>
  );
}

function ViewButtons({ board, zooms }: { board: Board; zooms: boolean }): JSX.Element {
  const { settings, changeSettings } = useData();
  const { viewport, canTurn } = board;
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

function FlagModeButton({ flagMode }: { flagMode: Signal<boolean> }): JSX.Element {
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
