import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameState } from '../../core/game-state.ts';
import { METRICS, type MetricKey } from '../../core/metric-table.ts';
import { bbbvPerSecond, efficiency, measure } from '../../core/metrics.ts';
import { inEnglish } from '../../messages/english.ts';
import { showMetrics, showRecording } from '../replay/show.tsx';
import { Figures, type Figure } from '../ui/figures.tsx';
import { formatPercent, formatRate, formatSeconds } from '../ui/format.ts';
import { lazy } from '../ui/lazy.tsx';
import { newGame, retry } from './commands.ts';
import { autosave, session } from './current.ts';

const DailyResult = lazy(async () => (await import('../daily/daily-result.tsx')).DailyResult);
export const Verdict = lazy(async () => (await import('../review/verdict.tsx')).Verdict);
const WinPanel = lazy(async () => (await import('../scores/win-panel.tsx')).WinPanel);

export function Result({ game }: { game: GameState }): JSX.Element {
  const metrics = useMemo(() => measure(game), [game, game.record.log.length]);
  const won = game.outcome === 'won';
  const { header } = game.record;
  const marks = [
    header.grade && `no guess: ${header.grade}`,
    !game.ranked && 'practice',
    game.record.log.some(({ kind }) => kind === 'pause') && 'paused',
  ].filter(Boolean);
  return (
    <section class={`result card stack ${game.outcome}`} aria-label="Result">
      <div class="verdict">
        <h2>{won ? 'Cleared!' : 'Mine hit'}</h2>
        <p>{formatSeconds(metrics.timeMs)} s</p>
        <button type="button" class="primary" onClick={newGame}>
          Play again
        </button>
        {marks.length > 0 && <small>{marks.join(' · ')}</small>}
      </div>
      <Verdict game={game} />
      <Figures
        figures={[
          figureOf('bbbv', won ? metrics.bbbv : `${metrics.solvedBbbv}/${metrics.bbbv}`),
          figureOf('bbbvPerSecond', formatRate(bbbvPerSecond(metrics))),
          figureOf('ioe', formatPercent(efficiency(metrics))),
        ]}
      />
      {header.origin === 'daily' && <DailyResult id={header.id} />}
      {won && game.ranked && autosave.value.state.value === 'filed' && <WinPanel id={header.id} />}
      <div class="row">
        <button
          type="button"
          onClick={() => showRecording(session.value.recording, { review: true })}
        >
          Review
        </button>
        <button type="button" onClick={() => showRecording(session.value.recording)}>
          Replay
        </button>
        <button type="button" onClick={retry}>
          Retry this board
        </button>
        <button type="button" class="link" onClick={() => showMetrics(session.value.recording)}>
          All metrics, explained
        </button>
      </div>
    </section>
  );
}

function figureOf(key: MetricKey, value: Figure['value']): Figure {
  return {
    name: inEnglish(METRICS[key].name),
    meaning: inEnglish(METRICS[key].explanation),
    value,
  };
}
