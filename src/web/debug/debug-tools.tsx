import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { layoutId } from '../../core/layout.ts';
import { isTakenOver, session } from '../play/current.ts';
import { board, peek } from '../play/main-board.ts';
import { Toggle } from '../ui/fields.tsx';

export function DebugTools(): JSX.Element {
  const showMines = useSignal(false);
  const showIds = useSignal(false);

  useSignalEffect(() => {
    const { ranked, record } = session.value.game;
    if (ranked && (showMines.value || showIds.value)) session.value.useAid('debug');
    const { layout } = record;
    peek.value =
      showMines.value && layout && !isTakenOver.value
        ? (cell) => layout.isMine[cell] === 1
        : undefined;
  });

  return (
    <section class="card stack" aria-label="Debug tools">
      <div>
        <Toggle
          label="Show the mines"
          checked={showMines.value}
          onChange={(on) => (showMines.value = on)}
        />
        <Toggle
          label="Show the seed and layout id"
          checked={showIds.value}
          onChange={(on) => (showIds.value = on)}
        />
        <small>Either makes the game practice.</small>
      </div>
      {showIds.value && !isTakenOver.value && <Identity />}
      <FrameTime />
    </section>
  );
}

function Identity(): JSX.Element {
  const { seed, game } = session.value;
  const { header, layout } = game.record;
  const id = useMemo(() => layout && layoutId(layout), [layout]);
  return (
    <small style={{ overflowWrap: 'anywhere' }}>
      Seed: {header.origin === 'dealt' ? seed : 'none'}
      <br />
      Layout id: {id ?? 'not dealt yet'}
    </small>
  );
}

function FrameTime(): JSX.Element {
  return <p>Frame time: {board.paintMs.value.toFixed(1)} ms</p>;
}
