import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Segments } from '../../ui/segments.tsx';
import { Remark } from '../../widgets/proof/remark.tsx';
import './aid-panels.css';

const PACE_OPTIONS = [
  { value: 'slow', label: 'watch.slow' },
  { value: 'normal', label: 'watch.normal' },
  { value: 'fast', label: 'watch.fast' },
] as const;

export function WatchPanel(): JSX.Element {
  const { controller, board, aids } = usePlay();
  const { over } = controller.session.game;
  const { pace, watch } = aids;
  const guesses = watch.value?.reasons ?? [];
  function stop(): void {
    aids.end('watch');
    board.focus();
  }
  return (
    <section class="hint watch card stack" aria-label={say('watch.name')}>
      <div class="row">
        {over ? (
          <h3>{say('watch.guesses')}</h3>
        ) : (
          <Segments
            label={say('watch.speed')}
            options={PACE_OPTIONS.map(({ value, label }) => ({ value, label: say(label) }))}
            value={pace.value}
            onChange={(chosen) => (pace.value = chosen)}
          />
        )}
        <button type="button" onClick={stop}>
          {say(over ? 'action.close' : 'watch.stop')}
        </button>
      </div>
      {guesses.length === 0 ? (
        <p>{say(over ? 'watch.noneNeeded' : 'watch.allProved')}</p>
      ) : (
        <ol reversed tabIndex={0} aria-label={say('watch.guesses')}>
          {guesses.map((reason) => (
            <li>
              {reason.map((step) => (
                <p>
                  <Remark caption={step} board={board} />
                </p>
              ))}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
