import type { JSX } from 'preact';
import type { Outcome } from '../../../core/game-state.ts';

const DOT_EYES = 'M11.5 12.5v1.5M20.5 12.5v1.5';
const SMILE = 'M10.5 19.5q5.5 5.5 11 0';

/** Strokes, and shapes to fill, in a square of 32. */
const FEATURES = {
  playing: { lines: DOT_EYES + SMILE, shapes: '' },
  pressing: { lines: 'M11.5 11v2.5M20.5 11v2.5M16 18.5a2.8 3 0 1 0 .01 0', shapes: '' },
  paused: { lines: 'M9 14q2.5 2 5 0M18 14q2.5 2 5 0M13.5 21.5h5', shapes: '' },
  won: { lines: `M4 11.5h24${SMILE}`, shapes: 'M7 11h8v2a4 4 0 0 1-8 0zM17 11h8v2a4 4 0 0 1-8 0z' },
  lost: { lines: 'M9.5 11l4 4m0-4l-4 4M18.5 11l4 4m0-4l-4 4M11 23q5-5 10 0', shapes: '' },
};

type Mood = keyof typeof FEATURES;

export function moodOf(game: { outcome: Outcome; paused?: boolean }, isPressing: boolean): Mood {
  if (game.outcome === 'won' || game.outcome === 'lost') return game.outcome;
  if (game.paused) return 'paused';
  return isPressing ? 'pressing' : 'playing';
}

export function Face({ mood }: { mood: Mood }): JSX.Element {
  const { lines, shapes } = FEATURES[mood];
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" data-mood={mood}>
      <circle cx="16" cy="16" r="14.5" />
      <path class="lines" d={lines} />
      <path class="shapes" d={shapes} />
    </svg>
  );
}
