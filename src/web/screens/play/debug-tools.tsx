import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { finalLayout } from '../../../core/game-state.ts';
import { layoutId } from '../../../core/layout-id.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Toggle } from '../../ui/fields.tsx';

export function DebugTools(): JSX.Element {
  const { controller, peek } = usePlay();
  const showMines = useSignal(false);
  const showIds = useSignal(false);

  useSignalEffect(() => {
    const { session } = controller;
    const { ranked } = session.game;
    if (ranked && (showMines.value || showIds.value)) session.useAid('debug');
    const layout = showMines.value ? finalLayout(session.disclose('debug').record) : undefined;
    peek.value =
      layout && !controller.isTakenOver ? (cell) => layout.isMine[cell] === 1 : undefined;
  });

  return (
    <section class="card stack" aria-label={say('debug.name')}>
      <div>
        <Toggle
          label={say('debug.mines')}
          checked={showMines.value}
          onChange={(on) => (showMines.value = on)}
        />
        <Toggle
          label={say('debug.ids')}
          checked={showIds.value}
          onChange={(on) => (showIds.value = on)}
        />
        <small>{say('debug.cost')}</small>
      </div>
      {showIds.value && !controller.isTakenOver && <Identity />}
      <FrameTime />
    </section>
  );
}

function Identity(): JSX.Element {
  const { session } = usePlay().controller;
  const { record } = session.disclose('debug');
  const { header } = record;
  const layout = finalLayout(record);
  const id = useMemo(() => layout && layoutId(layout), [layout]);
  return (
    <small style={{ overflowWrap: 'anywhere' }}>
      {say('debug.seed', { seed: header.origin === 'dealt' ? session.seed : '–' })}
      <br />
      {say('debug.layoutId', { id: id ?? '–' })}
    </small>
  );
}

function FrameTime(): JSX.Element {
  const { board } = usePlay();
  return <p>{say('debug.frameTime', { ms: board.paintMs.value })}</p>;
}
