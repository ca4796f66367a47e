import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameView } from '../../../core/game-state.ts';
import type { Recording } from '../../../core/record.ts';
import { METRICS, type MetricKey } from '../../../core/metric-table.ts';
import { bbbvPerSecond, efficiency, measure } from '../../../core/metrics.ts';
import { Figures, type Figure } from '../../ui/figures.tsx';
import { formatPercent, formatRate, formatSeconds } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useUi } from '../../ui/context.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { reviewRecording } from '../../widgets/go-to.ts';

const DailyResult = lazy(async () => (await import('./daily-result.tsx')).DailyResult);
export const Verdict = lazy(async () => (await import('./verdict.tsx')).Verdict);
const MetricsDialog = lazy(
  async () => (await import('../../widgets/metrics/metrics-dialog.tsx')).MetricsDialog,
);
const WinPanel = lazy(async () => (await import('./win-panel.tsx')).WinPanel);

export function Result({ game, recording }: { game: GameView; recording: Recording }): JSX.Element {
  const ui = useUi();
  const { controller } = usePlay();
  const commands = useCommands();
  const { position, timeMs } = game;
  const metrics = useMemo(() => measure({ record: recording.record, position, timeMs }), [game]);
  const won = game.outcome === 'won';
  const { header } = game;
  const marks = [
    header.grade && `no guess: ${header.grade}`,
    !game.ranked && 'practice',
    game.log.some(({ kind }) => kind === 'pause') && 'paused',
  ].filter(Boolean);
  return (
    <section class={`result card stack ${game.outcome}`} aria-label="Result">
      <div class="verdict">
        <h2>{won ? 'Cleared!' : 'Mine hit'}</h2>
        <p>{formatSeconds(metrics.timeMs)} s</p>
        <button type="button" class="primary" onClick={commands.newGame.run}>
          Play again
        </button>
        {marks.length > 0 && <small>{marks.join(' · ')}</small>}
      </div>
      <Verdict outcome={game.outcome} recording={recording} />
      <Figures
        figures={[
          figureOf('bbbv', won ? metrics.bbbv : `${metrics.solvedBbbv}/${metrics.bbbv}`),
          figureOf('bbbvPerSecond', formatRate(bbbvPerSecond(metrics))),
          figureOf('ioe', formatPercent(efficiency(metrics))),
        ]}
      />
      {header.origin === 'daily' && <DailyResult id={header.id} />}
      {won && game.ranked && controller.autosave.state.value === 'filed' && (
        <WinPanel id={header.id} />
      )}
      <div class="row">
        <button type="button" onClick={commands.review.run}>
          Review
        </button>
        <button type="button" onClick={() => reviewRecording(ui, recording, { replay: '' })}>
          Replay
        </button>
        <button type="button" onClick={commands.retry.run}>
          Retry this board
        </button>
        <button
          type="button"
          class="link"
          onClick={() => ui.openDialog(<MetricsDialog recording={recording} />)}
        >
          All metrics, explained
        </button>
      </div>
    </section>
  );
}

function figureOf(key: MetricKey, value: Figure['value']): Figure {
  return { name: say(METRICS[key].name), meaning: say(METRICS[key].explanation), value };
}
