import type { JSX } from 'preact';
import { session } from '../play/current.ts';
import { board } from '../play/main-board.ts';
import { Select } from '../ui/select.tsx';
import { pace, PACES, reasons, stopWatching } from './watch.ts';
import './steps.css';

const PACE_OPTIONS = (Object.keys(PACES) as (keyof typeof PACES)[]).map((name) => ({
  value: name,
  label: name,
}));

export function WatchPanel(): JSX.Element {
  const { over } = session.value.game;
  const guesses = reasons.value;
  function stop(): void {
    stopWatching();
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
            <li>{reason}</li>
          ))}
        </ol>
      )}
    </section>
  );
}
