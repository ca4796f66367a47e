import type { JSX } from 'preact';
import { AidButtons } from './aid-buttons.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { useData } from '../../data/data.ts';
import { usePlay } from '../../session/play-area.ts';

const ZOOM_STEP = 1.25;

/** The controls that belong within a thumb's reach. */
export function Dock(): JSX.Element {
  const { settings, changeSettings, device } = useData();
  const { board } = usePlay();
  const { fit, upright } = settings.value;
  const { viewport } = board;
  const touch = device.value === 'touch';
  const zoomable = viewport.overflows.value || fit;
  return (
    <div class="dock">
      <AidButtons />
      {board.canTurn.value && (
        <IconButton
          icon="turn"
          label="Turn the board upright"
          pressed={upright}
          onClick={() => changeSettings({ upright: !upright })}
        />
      )}
      {zoomable && (
        <IconButton
          icon="fit"
          label="Fit the whole board"
          pressed={fit}
          onClick={() => changeSettings({ fit: !fit })}
        />
      )}
      {zoomable && !touch && (
        <>
          <IconButton
            icon="minus"
            label="Zoom out"
            onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
          />
          <IconButton icon="plus" label="Zoom in" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
        </>
      )}
      {touch && <FlagModeButton />}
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
      aria-label="Flag mode"
      aria-pressed={flagging}
      onClick={() => (flagMode.value = !flagging)}
    >
      <Icon name={flagging ? 'flag' : 'dig'} />
      <span>
        {flagging ? 'Tap flags' : 'Tap opens'}
        <small>{flagging ? 'hold opens' : 'hold flags'}</small>
      </span>
    </button>
  );
}
