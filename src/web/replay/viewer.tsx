import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Recording } from '../../core/record.ts';
import { useBoard } from '../board/board-view.tsx';
import { MetricList } from '../metrics/metric-list.tsx';
import { wholeBoardOptions } from '../settings/board-options.ts';
import { Workbench } from '../workbench/workbench.tsx';
import { About } from './about.tsx';
import { Playback } from './playback.ts';
import { pointerOverlay } from './pointer.ts';
import { steerByKey, Transport } from './transport.tsx';

export function Viewer({ recording }: { recording: Recording }): JSX.Element {
  const playback = useMemo(() => new Playback(recording), [recording]);
  useLayoutEffect(() => {
    playback.play();
    return () => playback.pause();
  }, [playback]);
  const { replay } = playback;
  const board = useBoard({
    name: 'Replay board',
    scene: { position: replay.position, locked: true, overlays: [pointerOverlay(replay)] },
    options: wholeBoardOptions.value,
  });
  return (
    <Workbench
      title="Replay"
      board={board}
      grid={replay.position}
      controls={<Transport playback={playback} />}
      onKeyDown={(event) => steerByKey(playback, event)}
    >
      <About recording={recording} />
      <MetricList metrics={replay.metrics} />
    </Workbench>
  );
}
