import type { JSX } from 'preact';
import { isProvisional, type Rating } from '../../../training/rating.ts';
import { say } from '../../platform/language.ts';
import { Term } from '../../ui/term.tsx';

/** A tilde says that it has yet to settle. */
export function formatRating(rating: Rating): string {
  return say(isProvisional(rating) ? 'rating.provisional' : 'rating.settled', {
    rating: Math.round(rating.value),
  });
}

export function RatingFigure({ rating, before }: { rating: Rating; before?: Rating }): JSX.Element {
  const change = Math.round(rating.value) - Math.round((before ?? rating).value);
  return (
    <div class="learn-figure">
      {change !== 0 && (
        <span class={`badge ${change < 0 ? 'bad' : 'good'}`}>
          {say('rating.change', { change })}
        </span>
      )}
      <div>
        <b>{formatRating(rating)}</b>
        <small>
          <Term meaning={say('rating.meaning')}>{say('rating.name')}</Term>
        </small>
      </div>
    </div>
  );
}
