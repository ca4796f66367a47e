import type { JSX } from 'preact';
import { Select } from '../../ui/select.tsx';
import { usePlay } from '../../session/play-area.ts';
import { Remark } from '../../widgets/proof/remark.tsx';
import './aid-panels.css';

const PACE_OPTIONS = [
  { value: 'slow', label: 'Slow' },
  { value: 'normal', label: 'Normal' },
  { value: 'fast', label: 'Fast' },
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
    <section class="hint watch card stack" aria-label="Surefoot plays">
      <div class="row">
        {over ? (
          <h3>Surefoot’s guesses</h3>
        ) : (
          <Select
            label="Speed"
            options={PACE_OPTIONS}
            value={pace.value}
            onChange={(chosen) => (pace.value = chosen)}
          />
        )}
        <button type="button" onClick={stop}>
          {over ? 'Close' : 'Stop'}
        </button>
      </div>
      {guesses.length === 0 ? (
        <p>{over ? 'It needed none.' : 'Every move so far is proved safe.'}</p>
      ) : (
        <ol reversed tabIndex={0} aria-label="Guesses">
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
