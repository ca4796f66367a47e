import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { formatPercent } from '../platform/format.ts';
import './progress-bars.css';

export interface Runner {
  readonly id: string;
  readonly name: string;
  /** How much of the board is cleared, from 0 to 1. */
  readonly share: number;
  readonly isYou?: boolean;
  readonly outcome?: 'won' | 'lost';
  /** Stands in place of the share, as a time does at the finish. */
  readonly note?: ComponentChildren;
}

/** How far each player is on one board. It shows no cells. */
export function ProgressBars({
  label,
  runners,
}: {
  label: string;
  runners: readonly Runner[];
}): JSX.Element {
  return (
    <ol class="progress-bars" aria-label={label}>
      {runners.map((runner) => (
        <Bar key={runner.id} {...runner} />
      ))}
    </ol>
  );
}

function Bar({ name, share, isYou, outcome, note }: Runner): JSX.Element {
  const nameId = useId();
  // Cut rather than rounded, so that only a cleared board reads 100%.
  const percent = Math.floor(share * 100);
  return (
    <li aria-current={isYou || undefined} data-outcome={outcome}>
      <bdi id={nameId}>{name}</bdi>
      <span
        role="progressbar"
        aria-labelledby={nameId}
        aria-valuenow={percent}
        style={{ '--share': share }}
      />
      <span class="figure">{note ?? formatPercent(percent / 100)}</span>
    </li>
  );
}
